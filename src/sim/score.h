/* Score, and the heat from which its multiplier grows. */
#ifndef TOMBFALL_SIM_SCORE_H
#define TOMBFALL_SIM_SCORE_H

#include "sim/events.h"
#include "sim/state.h"

/* Adds points times the multiplier, and returns that. */
int64_t score_award(Game *game, int points);

void score_add_heat(Game *game, int heat, Events *events);

#endif
