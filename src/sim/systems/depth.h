/* Counts the rows that the players reach. A new row scores, may begin a zone, and may end a sprint.
 */
#ifndef TOMBFALL_SIM_SYSTEMS_DEPTH_H
#define TOMBFALL_SIM_SYSTEMS_DEPTH_H

#include "sim/system.h"

/* In this system the multiplier grows from pushing, and falls when the players stall. A player who
 * turns round in mid-step has reached the row ahead. */
extern const System SYSTEM_DEPTH;

/* Takes note that a player has reached a row deeper than their own deepest. `dead_heat` says that
 * the other player has reached it in the same tick. */
void depth_reach_row(Game *game, int index, int64_t row, bool dead_heat, Events *events);

#endif
