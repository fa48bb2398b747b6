/* The checks on a map of rooms that is entered at the bottom and left at the top, or that marks its
 * start and its ends.
 *
 * What can be reached, and the way through, respect one-way doors. Loops, sealed rooms and dead
 * ends are those of the floor plan, in which a door in either direction joins two rooms. Contents
 * play no part. With several gates, the shortest way picks the entrance and the exit. */
#ifndef TOMBFALL_ANALYSIS_SURVEY_H
#define TOMBFALL_ANALYSIS_SURVEY_H

#include "analysis/analysis.h"
#include "analysis/rooms.h"

/* Bits of a room's mark. The low four are the doors by which the way through enters and leaves. */
enum { SURVEY_REACHED = 16, SURVEY_ROCK = 32 };

typedef struct {
    Figures figures;
    int rooms_reached;
    int rock_rooms; /* rooms with no door, out or in */
    int one_way_doors;
    int shortest_moves; /* from the entrance room to the exit room, or -1 */
    int entrance, exit; /* rooms, or ROOM_NONE */
    uint8_t *marks;
} Survey;

/* Fails only for lack of memory, and then leaves nothing to free. */
bool survey_run(Survey *survey, const Rooms *rooms);
void survey_free(Survey *survey);

/* Whether it is a real room that cannot be reached. */
static inline bool survey_is_cut_off(const Survey *survey, int room) {
    return (survey->marks[room] & (SURVEY_REACHED | SURVEY_ROCK)) == 0;
}

#endif
