/* Decides whether a replay counts, by playing it again. It knows nothing of players or storage.
 *
 * The work is in two steps, so that the caller can refuse a run for its length in between. */
#ifndef TOMBFALL_SERVER_REFEREE_H
#define TOMBFALL_SERVER_REFEREE_H

#include "replay/code.h"
#include "replay/replay.h"

/* What playing a run again showed. */
typedef struct {
    char code[CODE_SIZE];
    uint64_t seed;
    Outcome outcome;
    int64_t sort_key;
    uint64_t digest; /* equal for two runs that are in the same cells at every tick */
} Judged;

/* Reads a replay, and refuses what can be refused without playing it. Free it on success. */
bool referee_read(const void *bytes, size_t size, Replay *replay, Problem *problem);

bool referee_play(const Replay *replay, Judged *judged, Problem *problem);

#endif
