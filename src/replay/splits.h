/* The ticks at which a run left each zone. A finished sprint's last split is its finish. */
#ifndef TOMBFALL_REPLAY_SPLITS_H
#define TOMBFALL_REPLAY_SPLITS_H

#include "sim/game.h"

/* Later zones are not timed. In a longer sprint, the last segment covers all of them. */
enum { MAX_SPLITS = 100 };

typedef struct {
    int count;
    int64_t ticks[MAX_SPLITS]; /* from the start of the run */
} Splits;

/* How many splits a run of these rules can have. Practice has none. */
int splits_planned(const Rules *rules);

/* The depth at which split `index`, from 0, is taken. */
int64_t splits_depth(const Rules *rules, int index);

/* Call it after every step. Returns whether that step added a split. */
bool splits_update(Splits *splits, const Game *game);

/* The ticks that segment `index` alone took. */
static inline int64_t splits_segment(const Splits *splits, int index) {
    return splits->ticks[index] - (index > 0 ? splits->ticks[index - 1] : 0);
}

#endif
