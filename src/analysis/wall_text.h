/* Reads a maze whose walls are drawn as lines between posts, as +--+ and | or in the o---o style of
 * micromouse contests. Each space between four posts is a room.
 *
 * It also reads what drawing_write_text makes of rooms, with their contents and one-way doors. */
#ifndef TOMBFALL_ANALYSIS_WALL_TEXT_H
#define TOMBFALL_ANALYSIS_WALL_TEXT_H

#include "analysis/lines.h"
#include "analysis/rooms.h"

bool wall_text_recognise(Lines sample);

/* Where the drawing does not say where to start and end, `*note` says what was assumed. On failure
 * there is nothing to free. */
bool wall_text_parse(Lines text, Rooms *rooms, const char **note, Problem *problem);

#endif
