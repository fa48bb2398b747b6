/* Looping layers that play in step, each gliding to a level of its own.
 *
 * All layers read one clock, so none can drift, and levels change sample by sample, so none can
 * click. music_mix runs on the audio thread; the setters are safe to call beside it. */
#ifndef TOMBFALL_PLATFORM_MUSIC_H
#define TOMBFALL_PLATFORM_MUSIC_H

#include "view/cues.h"

#include <SDL_atomic.h>

enum { AUDIO_RATE = 32000 }; /* frames a second; a frame is a left and a right float */

typedef struct {
    int16_t *samples; /* NULL for a layer that is not there */
    size_t frames;
    size_t channels; /* 1 when both sides are the same, to save memory */
    SDL_atomic_t target;
    float level;
} Track;

/* Starts as all zeros. */
typedef struct {
    Track tracks[LAYER_COUNT];
    SDL_atomic_t target;
    float gain;
    uint64_t clock;
} Music;

/* Mends the loop point of a layer's frames, and copies them. Not while music_mix may run. */
bool music_load(Music *music, Layer layer, float *stereo, size_t frames);
void music_free(Music *music);

void music_set_mood(Music *music, Mood mood);

/* From 0 to 1. At 0 the music waits where it is. */
void music_set_gain(Music *music, float gain);

/* Adds the next frames to `stereo`. */
void music_mix(Music *music, float *stereo, size_t frames);

#endif
