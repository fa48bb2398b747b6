/* Turns elapsed time into ticks: the accumulator of the fixed-timestep loop.
 *
 * It counts in whole numbers, so ticks never drift from the clock at any frame rate. One frame adds
 * at most TICKER_MAX_STEP of time: after a stall the game carries on, and does not catch up. */
#ifndef TOMBFALL_APP_TICKER_H
#define TOMBFALL_APP_TICKER_H

#include "platform/clock.h"

#define TICKER_MAX_STEP (SECOND / 4)

typedef struct {
    int64_t owed; /* the part of a tick that is left over; a whole one is SECOND * 100 */
} Ticker;

/* How many ticks are due. `percent` is the speed; 100 is TICKS_PER_SECOND. */
int ticker_advance(Ticker *ticker, Nanos elapsed, int percent);

/* How far the clock is towards the next tick, from 0 to 1: what drawing interpolates by. */
float ticker_blend(const Ticker *ticker);

#endif
