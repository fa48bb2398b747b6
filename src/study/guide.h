/* Finds a way through rooms for the adventure's hints: the least cost first, then few moves.
 *
 * A step costs 0 or 1, so the search is breadth first with two queues: the rooms at this cost, and
 * those at the next. */
#ifndef TOMBFALL_STUDY_GUIDE_H
#define TOMBFALL_STUDY_GUIDE_H

#include "study/rooms.h"

typedef enum {
    GUIDE_TO_TOP,    /* and out by a gate */
    GUIDE_TO_BOTTOM, /* any room of the last row, and out */
    GUIDE_TO_MAKE_BREAK,
} GuideGoal;

typedef enum {
    GUIDE_SAFE,     /* doors alone, and no hazards */
    GUIDE_DARING,   /* a trap costs 1 */
    GUIDE_SPENDING, /* a wall or a hazard costs 1, a make-break */
} GuideMeans;

/* Sets `way`, for each room on the way, to 1 + the door to leave it by, and clears the rest.
 * Returns the cost; or -1 if there is no way, or no memory to find it. */
int guide_plan(const Rooms *rooms, int from, GuideGoal goal, GuideMeans means, uint8_t *way);

#endif
