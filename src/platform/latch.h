/* Carries one player's presses and releases to the ticks, in order, and drops none.
 *
 * Changes share a tick unless that would hide something from the rules: a press shorter than a
 * tick, a release and a press of one key, or which of two came first. Those wait for the next. */
#ifndef TOMBFALL_PLATFORM_LATCH_H
#define TOMBFALL_PLATFORM_LATCH_H

#include "sim/state.h"

enum { LATCH_DEPTH = 8 }; /* past this, changes merge, so input never lags by more ticks */

typedef struct {
    int waiting;
    Input states[LATCH_DEPTH + 1]; /* the last one taken, then those that wait */
} Latch;

void latch_set(Latch *latch, Input held);

/* The input for one tick. */
Input latch_take(Latch *latch);

/* Forgets what waits, and keeps what is held now. */
void latch_settle(Latch *latch);

#endif
