/* The score, and the heat from which its multiplier grows. */
#ifndef TOMBFALL_SIM_SCORE_H
#define TOMBFALL_SIM_SCORE_H

#include "sim/events.h"
#include "sim/state.h"

/* Gives a player the points times their multiplier, and returns what that came to. */
int64_t score_award(Game *game, int index, int points);

/* Raises or lowers the heat of a player's multiplier, within its limits. */
void score_add_heat(Game *game, int index, int heat, Events *events);

#endif
