/* Searches over inputs for the most points that can be had without going down at full speed. */
#ifndef TOMBFALL_TESTS_FARMING_H
#define TOMBFALL_TESTS_FARMING_H

#include "sim/game.h"

typedef struct {
    int seconds;
    int rows;  /* The run may get this much deeper in that time, at an even rate. */
    int width; /* The search keeps this many games from one step to the next, and at most 64. */
} FarmLimits;

/* Returns the most points that the search earned from a solo game. Lives may be spent. */
int64_t farming_search(const Game *game, FarmLimits limits);

#endif
