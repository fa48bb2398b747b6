/* The music: a piece's layers play in step, and each glides to a level of its own.
 *
 * All layers of a piece read one clock, so none can drift, and one that is opened late joins in
 * step. Levels change sample by sample, so none can click. When the piece changes, the old one
 * fades out under the new. Nothing here locks: the caller keeps music_mix apart from the rest. */
#ifndef TOMBFALL_PLATFORM_MUSIC_H
#define TOMBFALL_PLATFORM_MUSIC_H

#include "platform/track.h"
#include "view/mood.h"

typedef enum {
    TRACK_CLOSED,
    TRACK_OPEN,
    TRACK_DAMAGED /* it is open, but a read failed, so it is silent */
} TrackState;

typedef struct {
    Piece piece;
    uint64_t clock; /* frames since it began */
    Track tracks[LAYER_COUNT];
    TrackState states[LAYER_COUNT];
    float levels[LAYER_COUNT];
} Performance;

/* Starts as all zeros. */
typedef struct {
    Performance performances[2];
    int playing; /* which of them; the other is fading out, or has */
    float targets[LAYER_COUNT];
    float gain, target_gain; /* from 0 to 1; at 0 the music waits where it is */
} Music;

/* A new piece starts from its first bar, with its tracks closed: the caller opens them. */
void music_set_mood(Music *music, Mood mood);

/* Adds the next frames, AUDIO_BLOCK at most, to `stereo`. */
void music_mix(Music *music, float *stereo, size_t frames);

void music_free(Music *music);

#endif
