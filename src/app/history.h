/* The last half minute of a practice run, as copies of its state, for rewinding. */
#ifndef TOMBFALL_APP_HISTORY_H
#define TOMBFALL_APP_HISTORY_H

#include "sim/game.h"

enum { HISTORY_STEP = 8, HISTORY_STATES = 30 * TICKS_PER_SECOND / HISTORY_STEP };

typedef struct {
    int64_t oldest; /* states are numbered by tick / HISTORY_STEP */
    Game states[HISTORY_STATES];
} History;

/* Call it at tick 0, and after every step. */
void history_note(History *history, const Game *game);

/* Puts the game back to the newest earlier state; false if there is none. */
bool history_rewind(const History *history, Game *game);

#endif
