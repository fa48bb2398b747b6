#include "platform/voices.h"

#include "platform/audio_format.h"

#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

enum { FILE_LIMIT = 8 << 20, FULL_SCALE = INT16_MAX };

static const float PAN_WIDTH = 0.7F; /* a sound at a side wall is still heard in both ears */

bool voices_load_clip(Clip *clip, const char *path, Problem *problem) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file != NULL && SDL_RWsize(file) > FILE_LIMIT) {
        SDL_RWclose(file);
        return problem_set(problem, "it is larger than %d MB", FILE_LIMIT >> 20);
    }
    Mix_Chunk *chunk = file != NULL ? Mix_LoadWAV_RW(file, SDL_TRUE) : NULL;
    if (chunk == NULL) {
        return problem_set(problem, "%s", SDL_GetError());
    }
    const float *stereo = (void *)chunk->abuf;
    size_t count = chunk->alen / AUDIO_FRAME_BYTES;
    int16_t *samples = calloc(count + 1, sizeof *samples); /* the last is read when blending */
    for (size_t i = 0; samples != NULL && i < count; i++) {
        float mono = (stereo[2 * i] + stereo[2 * i + 1]) / 2;
        samples[i] = (int16_t)(SDL_clamp(mono, -1, 1) * FULL_SCALE);
    }
    Mix_FreeChunk(chunk);
    *clip = (Clip){samples, samples != NULL ? count : 0};
    return samples != NULL || problem_set(problem, "out of memory");
}

static double frames_left(const Voice *voice) {
    return voice->clip != NULL ? ((double)voice->clip->count - voice->at) / voice->speed : -1;
}

/* The nearer ear hears all of a sound. */
static float ear_level(float pan_away) {
    return 1 - PAN_WIDTH * fmaxf(0, pan_away);
}

void voices_start(Voices *voices, const Clip *clip, Cue cue) {
    Voice *chosen = &voices->list[0];
    for (int i = 1; i < VOICE_COUNT; i++) {
        if (frames_left(&voices->list[i]) < frames_left(chosen)) {
            chosen = &voices->list[i];
        }
    }
    float gain = cue.gain / FULL_SCALE;
    *chosen = (Voice){.clip = clip,
                      .speed = exp2((double)cue.semitones / 12),
                      .left = gain * ear_level(cue.pan),
                      .right = gain * ear_level(-cue.pan)};
}

static void mix_voice(Voice *voice, float *stereo, size_t frames) {
    for (size_t i = 0; i < frames; i++) {
        size_t whole = (size_t)voice->at;
        if (whole >= voice->clip->count) {
            voice->clip = NULL;
            return;
        }
        const int16_t *pair = &voice->clip->samples[whole];
        float between = (float)(voice->at - (double)whole);
        float sample = (float)pair[0] + between * (float)(pair[1] - pair[0]);
        stereo[2 * i] += voice->left * sample;
        stereo[2 * i + 1] += voice->right * sample;
        voice->at += voice->speed;
    }
}

void voices_mix(Voices *voices, float *stereo, size_t frames) {
    for (int i = 0; i < VOICE_COUNT; i++) {
        if (voices->list[i].clip != NULL) {
            mix_voice(&voices->list[i], stereo, frames);
        }
    }
}
