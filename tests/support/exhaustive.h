/* Tries every way of playing a short run, in the real simulation. It shares no code with the route
 * search or the lower bound, and is far too slow for anything but checking them.
 *
 * Every third of a step, the player may go on, turn round, or stand in a cell. In a cell it may
 * also set off in any direction, digging on the run if a wall is there. */
#ifndef TOMBFALL_TESTS_EXHAUSTIVE_H
#define TOMBFALL_TESTS_EXHAUSTIVE_H

#include "sim/game.h"

/* The fewest ticks in which a version 1 game reaches a row with no death, or `limit` if it cannot
 * be done in fewer than that. */
int64_t exhaustive_ticks(const Game *start, int64_t goal_row, int64_t limit);

#endif
