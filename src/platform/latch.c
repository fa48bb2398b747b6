#include "platform/latch.h"

#include <string.h>

static bool can_share(unsigned before, unsigned last, unsigned held) {
    bool changes_twice = ((before ^ last) & (last ^ held)) != 0;
    bool acted = (last & ~before) != 0 || (before & ~last & INPUT_FIRE) != 0;
    bool presses = (held & ~last) != 0;
    return !changes_twice && !(acted && presses);
}

void latch_set(Latch *latch, Input held) {
    const Input *last = &latch->states[latch->waiting];
    if (held == *last) {
        return;
    }
    if (latch->waiting == 0 ||
        (latch->waiting < LATCH_DEPTH && !can_share(last[-1], *last, held))) {
        latch->waiting++;
    }
    latch->states[latch->waiting] = held;
}

Input latch_take(Latch *latch) {
    if (latch->waiting > 0) {
        memmove(latch->states, latch->states + 1, (size_t)latch->waiting-- * sizeof(Input));
    }
    return latch->states[0];
}

void latch_settle(Latch *latch) {
    latch->states[0] = latch->states[latch->waiting];
    latch->waiting = 0;
}
