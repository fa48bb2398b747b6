/* Plays a replay again, for ghosts, the viewer and verification.
 *
 * It depends on the replay alone, which must be sealed and outlive it. A Playback is a plain
 * struct: a copy is a bookmark. */
#ifndef TOMBFALL_REPLAY_PLAYBACK_H
#define TOMBFALL_REPLAY_PLAYBACK_H

#include "base/problem.h"
#include "replay/replay.h"

typedef struct {
    const Replay *replay;
    Game game;
    Splits splits;
    Input inputs[MAX_PLAYERS]; /* of the last step */
    size_t next_change;
} Playback;

void playback_start(Playback *playback, const Replay *replay);

bool playback_ended(const Playback *playback);

/* Plays one tick. At the end it returns false, with no events and the game unchanged. */
bool playback_step(Playback *playback, Events *events);

/* Goes to a tick, or as near as the replay reaches. Going back plays from the start. */
void playback_seek(Playback *playback, int64_t tick);

typedef struct {
    bool valid;
    Problem reason;     /* if not valid */
    int64_t agrees_at;  /* if not valid: the last checkpoint that matched, or 0 */
    int64_t differs_at; /* if not valid: the first tick at which a difference shows */
    Outcome outcome;    /* as computed, up to where it stopped */
    Splits splits;
} Verdict;

void playback_verify(const Replay *replay, Verdict *verdict);

/* The same, a tick at a time, from a zeroed verdict. Returns false once the verdict is in. */
bool playback_verify_step(Playback *playback, Events *events, Verdict *verdict);

#endif
