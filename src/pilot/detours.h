/* What the autopilot goes out of its way for in the Descent: graves, and a shrine's relic. */
#ifndef TOMBFALL_PILOT_DETOURS_H
#define TOMBFALL_PILOT_DETOURS_H

#include "pilot/cost_map.h"

typedef struct {
    Point cell;
    int steps; /* Going by the cell is worth this many extra steps. With 0 there is no detour. */
} Detour;

/* Returns the nearest cell from which a grave wakes, if it is nearly on the way that `costs` lead.
 * The nearer the dead are, the less far out of the way it may be. */
Detour detour_to_grave(const CostMap *costs, const Chart *chart, const Game *game, Point here,
                       SeenProcession dead);

/* Returns one of the relics of a shrine that the player is in. `side` says which, if both stand. */
Detour detour_to_relic(const Game *game, Point here, int side);

#endif
