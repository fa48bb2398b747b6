/* Recorded runs for tests. Each is sealed, and the caller ends with replay_free. */
#ifndef TOMBFALL_TESTS_RECORDINGS_H
#define TOMBFALL_TESTS_RECORDINGS_H

#include "replay/replay.h"

/* Arcade rules in this mode. */
Rules recording_rules(Mode mode, int64_t distance, uint64_t seed);

/* The autopilot plays until the end, or for at most that many ticks. */
Replay recording_of_autopilot(const Rules *rules, int64_t ticks);

/* Every player holds something else on every tick. */
void recording_mash(Replay *replay, Game *game, Random *random, int64_t ticks);

#endif
