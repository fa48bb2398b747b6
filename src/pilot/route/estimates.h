/* Estimates of the ticks that are left, from each cell, for each number of make-breaks in hand.
 *
 * They steer the route search. They count walls, digs, make-break pickups, corners, currents and
 * ice, but not enemies, vents or relics, and they guess where a sliding pickup will be. So they may
 * err either way, and bound nothing.
 *
 * Only a window of rows is held, so memory does not grow with depth. While the goal lies beyond the
 * window, the estimates count to the window's last row. */
#ifndef TOMBFALL_PILOT_ROUTE_ESTIMATES_H
#define TOMBFALL_PILOT_ROUTE_ESTIMATES_H

#include "pilot/route/goal.h"

enum { ESTIMATE_NONE = 1 << 28 }; /* This much or more means that there is no way. */

/* What an estimate depends on. */
typedef struct {
    Point cell;
    Dir dir; /* of the step that led there */
    int make_breaks;
    int dead; /* They are worth a part of the make-break that burying enough of them gives. */
    /* The row of the last make-break pickup that was taken, and a bit for each of its pair that has
     * gone: 1 for the left one, and 2 for the right. */
    int64_t supply_row;
    unsigned taken;
} Standing;

typedef struct Estimates Estimates;

/* The estimates start at the game's player, and the game must outlive them. Hopeful ones let a
 * player with no make-break dig anyway, at a high price, since a real game may find one more than
 * they do. Returns NULL for lack of memory. */
Estimates *estimates_new(const Game *game, RouteGoal goal, bool hopeful);
void estimates_free(Estimates *estimates);

/* Does a little of the work that a search at this depth needs. Returns false if none is left. The
 * depth must never fall. Estimates from before such work cannot be compared with later ones. */
bool estimates_work(Estimates *estimates, int64_t depth);

int estimates_at(const Estimates *estimates, const Standing *standing);

#endif
