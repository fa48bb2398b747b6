/* The last half minute of a practice run, as copies of its state, for rewinding. */
#ifndef TOMBFALL_APP_REWIND_H
#define TOMBFALL_APP_REWIND_H

#include "sim/game.h"

enum { REWIND_STEP = 8, REWIND_STATES = 30 * TICKS_PER_SECOND / REWIND_STEP };

typedef struct {
    int64_t oldest; /* the oldest state kept; a state's number is tick / REWIND_STEP */
    Game states[REWIND_STATES];
} Rewind;

/* Call it at tick 0, and after every step. */
void rewind_note(Rewind *past, const Game *game);

/* Puts the game back to the newest earlier state; false if there is none. */
bool rewind_back(const Rewind *past, Game *game);

#endif
