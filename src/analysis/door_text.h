/* A door table as text: a number for each room. docs/adventure.md lists the forms. */
#ifndef TOMBFALL_ANALYSIS_DOOR_TEXT_H
#define TOMBFALL_ANALYSIS_DOOR_TEXT_H

#include "analysis/rooms.h"
#include "base/problem.h"

#include <stdio.h>

/* `width` is the rooms in a row, or 0 to take it from the lines. The rows that pad a table of 1998
 * are dropped, and leave their entrance and exit as the only doors out of the bottom and the top.
 * A table that is read has an entrance; on failure there is nothing to free. */
bool door_text_parse(const char *bytes, size_t size, int width, Rooms *rooms, Problem *problem);

void door_text_write(FILE *out, const Rooms *rooms);

#endif
