/* Finds a way through rooms for the adventure's hints: the least cost first, then few moves.
 *
 * A step costs 0 or 1, so the search is breadth first with two queues: the rooms at this cost, and
 * those at the next. */
#ifndef TOMBFALL_ADVENTURE_HINT_SEARCH_H
#define TOMBFALL_ADVENTURE_HINT_SEARCH_H

#include "analysis/rooms.h"

typedef enum {
    HINT_TO_TOP, /* to the top row, and out by a gate */
    HINT_TO_BOTTOM,
    HINT_TO_END, /* to any room of the last row, and out */
    HINT_TO_MAKE_BREAK,
} HintGoal;

typedef enum {
    HINT_SAFE,     /* only through doors, and past no hazard */
    HINT_DARING,   /* a trap costs 1 */
    HINT_SPENDING, /* a wall or a hazard costs 1, for the make-break that it takes */
} HintMeans;

/* Sets `way`, for each room on the way, to 1 + the door to leave it by, and clears the rest.
 * Returns the cost; or -1 if there is no way, or no memory to find it. */
int hint_search(const Rooms *rooms, int from, HintGoal goal, HintMeans means, uint8_t *way);

#endif
