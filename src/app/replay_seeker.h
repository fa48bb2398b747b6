/* A replay made ready for seeking.
 *
 * A scout plays ahead a little at a time, so that even a very long replay opens at once. It
 * verifies the run, leaves bookmarks, and notes the splits and deaths. A seek starts from the
 * nearest bookmark, and goes no further than the scout has been. */
#ifndef TOMBFALL_APP_REPLAY_SEEKER_H
#define TOMBFALL_APP_REPLAY_SEEKER_H

#include "replay/playback.h"

enum { SEEKER_BOOKMARKS = 256, SEEKER_LANDMARKS = 512 };

typedef struct {
    int64_t tick;
    bool is_death; /* or else a split */
} Landmark;

/* A few megabytes that point into themselves: keep it on the heap, and never copy it. */
typedef struct {
    Replay replay;
    Playback now;
    Playback scout;
    bool judged;
    Verdict verdict; /* once judged */
    int64_t spacing; /* ticks between bookmarks */
    Playback bookmarks[SEEKER_BOOKMARKS];
    int landmark_count;
    Landmark landmarks[SEEKER_LANDMARKS]; /* the first ones, in order */
} ReplaySeeker;

/* The seeker is zeroed. It takes the replay; end with replay_free(&seeker->replay). */
void seeker_load(ReplaySeeker *seeker, const Replay *replay);

/* Scouts up to that many more ticks. Returns whether there was anything left to do. */
bool seeker_scout(ReplaySeeker *seeker, int64_t ticks);

void seeker_seek(ReplaySeeker *seeker, int64_t tick);

/* The tick of the first landmark after `tick` (way 1) or the last before it (way -1); failing that,
 * of the end or the start. */
int64_t seeker_landmark(const ReplaySeeker *seeker, int64_t tick, int way);

#endif
