#include "app/ticker.h"

#include "sim/state.h"

#define ONE_TICK (SECOND * 100)

int ticker_advance(Ticker *ticker, Nanos elapsed, int percent) {
    elapsed = elapsed < TICKER_MAX_STEP ? elapsed : TICKER_MAX_STEP;
    ticker->owed += elapsed * TICKS_PER_SECOND * percent;
    int ticks = (int)(ticker->owed / ONE_TICK);
    ticker->owed %= ONE_TICK;
    return ticks;
}

float ticker_blend(const Ticker *ticker) {
    return (float)((double)ticker->owed / (double)ONE_TICK);
}
