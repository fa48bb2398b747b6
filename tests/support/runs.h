/* Shorthand for tests that play the game. */
#ifndef TOMBFALL_TESTS_RUNS_H
#define TOMBFALL_TESTS_RUNS_H

#include "sim/game.h"

/* Holds `input` for the first player for that many ticks, and counts the events of one type. */
int run_hold(Game *game, Input input, int ticks, EventType counted);

#endif
