/* Runs whose every tick is pinned to what release 1.0.0 did.
 *
 * A run is a code and a key seed. The keys are mashed at random, or chosen by the autopilot with
 * spells of mashing, so that some runs go deep and most have deaths. Its digest covers every event,
 * and the state hash ten times a second. */
#ifndef TOMBFALL_TESTS_MASHED_RUNS_H
#define TOMBFALL_TESTS_MASHED_RUNS_H

#include "sim/game.h"

typedef struct {
    int64_t ticks;
    int deaths;
    uint64_t digest;
    uint64_t digest_before_death; /* of the ticks before the first death */
} MashedRun;

MashedRun mashed_run(const Rules *rules, int revision, uint64_t key_seed);

#endif
