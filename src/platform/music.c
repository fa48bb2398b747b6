#include "platform/music.h"

#include <stdlib.h>

enum {
    ONE = 32768,      /* full scale, for samples and for levels in an atomic integer */
    SEAM_FRAMES = 64, /* 2 ms */
};

/* The most that each moves in one frame. Danger must be heard at once, and may linger. */
static const float LEVEL_RISE = 1 / (0.3F * AUDIO_RATE);
static const float LEVEL_FALL = 1 / (1.0F * AUDIO_RATE);
static const float GAIN_STEP = 1 / (0.1F * AUDIO_RATE);

static size_t channels_needed(const float *stereo, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        if (stereo[2 * i] != stereo[2 * i + 1]) {
            return 2;
        }
    }
    return 1;
}

/* A lossy codec errs differently at a file's two ends, which leaves a step where it loops. This
 * bends the last few frames of one side to meet the first. */
static void close_seam(float *side, size_t frames) {
    float *last = &side[2 * (frames - 1)];
    float slope = (last[0] - last[-2] + side[2] - side[0]) / 2;
    float step = side[0] - last[0] - slope;
    for (ptrdiff_t i = 0; i < SEAM_FRAMES; i++) {
        last[-2 * i] += step * (float)(SEAM_FRAMES - i) / SEAM_FRAMES;
    }
}

static float clamp(float value, float least, float most) {
    return value > most ? most : value > least ? value : least;
}

bool music_load(Music *music, Layer layer, float *stereo, size_t frames) {
    if (frames < SEAM_FRAMES) {
        return false;
    }
    close_seam(stereo, frames);
    close_seam(stereo + 1, frames);
    size_t channels = channels_needed(stereo, frames);
    int16_t *samples = malloc(frames * channels * sizeof *samples);
    if (!samples) {
        return false;
    }
    size_t stride = 2 / channels;
    for (size_t i = 0; i < frames * channels; i++) {
        samples[i] = (int16_t)clamp(stereo[i * stride] * ONE, INT16_MIN, INT16_MAX);
    }
    Track *track = &music->tracks[layer];
    track->samples = samples;
    track->frames = frames;
    track->channels = channels;
    return true;
}

void music_free(Music *music) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        free(music->tracks[i].samples);
    }
}

void music_set_mood(Music *music, Mood mood) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        SDL_AtomicSet(&music->tracks[i].target, (int)(mood.levels[i] * ONE));
    }
}

void music_set_gain(Music *music, float gain) {
    SDL_AtomicSet(&music->target, (int)(gain * ONE));
}

static float read_target(SDL_atomic_t *target) {
    return (float)SDL_AtomicGet(target) / ONE;
}

/* The gain `frames` into this block. */
static float gain_after(const Music *music, float target, size_t frames) {
    float reach = GAIN_STEP * (float)frames;
    return clamp(target, music->gain - reach, music->gain + reach);
}

static void mix_track(const Music *music, Track *track, float gain, float *stereo, size_t frames) {
    float target = read_target(&track->target);
    if (!track->samples || (target == 0 && track->level == 0)) {
        return;
    }
    size_t at = (size_t)(music->clock % track->frames);
    for (size_t i = 0; i < frames; i++) {
        track->level = clamp(target, track->level - LEVEL_FALL, track->level + LEVEL_RISE);
        float scale = track->level * gain_after(music, gain, i) / ONE;
        const int16_t *frame = &track->samples[at * track->channels];
        stereo[2 * i] += scale * (float)frame[0];
        stereo[2 * i + 1] += scale * (float)frame[track->channels - 1];
        at = at + 1 < track->frames ? at + 1 : 0;
    }
}

void music_mix(Music *music, float *stereo, size_t frames) {
    float gain = read_target(&music->target);
    if (gain == 0 && music->gain == 0) {
        return;
    }
    for (int i = 0; i < LAYER_COUNT; i++) {
        mix_track(music, &music->tracks[i], gain, stereo, frames);
    }
    music->gain = gain_after(music, gain, frames);
    music->clock += frames;
}
