#include "platform/music.h"

#include "platform/audio_format.h"

#include <string.h>

/* The most that each moves in one frame. Danger must be heard at once, and may linger. */
static const float LEVEL_RISE = 1 / (0.3F * AUDIO_RATE);
static const float LEVEL_FALL = 1 / (1.0F * AUDIO_RATE);
static const float GAIN_STEP = 1 / (0.1F * AUDIO_RATE);

static float clamp(float value, float least, float most) {
    return value > most ? most : value > least ? value : least;
}

static void close_tracks(Performance *performance) {
    for (int i = 0; i < LAYER_COUNT; i++) {
        if (performance->states[i] != TRACK_CLOSED) {
            track_close(&performance->tracks[i]);
        }
    }
}

void music_free(Music *music) {
    close_tracks(&music->performances[0]);
    close_tracks(&music->performances[1]);
}

void music_set_mood(Music *music, Mood mood) {
    memcpy(music->targets, mood.levels, sizeof music->targets);
    if (mood.piece != PIECE_UNCHANGED && mood.piece != music->performances[music->playing].piece) {
        music->playing = 1 - music->playing;
        close_tracks(&music->performances[music->playing]);
        music->performances[music->playing] = (Performance){.piece = mood.piece};
    }
}

/* The gain `frames` into this block. */
static float gain_after(const Music *music, size_t frames) {
    float reach = GAIN_STEP * (float)frames;
    return clamp(music->target_gain, music->gain - reach, music->gain + reach);
}

/* A layer that is silent is not decoded. */
static void mix_layer(const Music *music, Performance *performance, int layer, float target,
                      float *stereo, size_t frames) {
    float level = performance->levels[layer];
    if (performance->states[layer] != TRACK_OPEN || (target == 0 && level == 0)) {
        return;
    }
    float block[2 * AUDIO_BLOCK];
    if (!track_read(&performance->tracks[layer], performance->clock, block, frames)) {
        performance->states[layer] = TRACK_DAMAGED;
        return;
    }
    for (size_t i = 0; i < frames; i++) {
        level = clamp(target, level - LEVEL_FALL, level + LEVEL_RISE);
        float scale = level * gain_after(music, i);
        stereo[2 * i] += scale * block[2 * i];
        stereo[2 * i + 1] += scale * block[2 * i + 1];
    }
    performance->levels[layer] = level;
}

void music_mix(Music *music, float *stereo, size_t frames) {
    if (music->target_gain == 0 && music->gain == 0) {
        return;
    }
    for (int which = 0; which < 2; which++) {
        Performance *performance = &music->performances[which];
        for (int i = 0; i < LAYER_COUNT; i++) {
            float target = which == music->playing ? music->targets[i] : 0;
            mix_layer(music, performance, i, target, stereo, frames);
        }
        performance->clock += frames;
    }
    music->gain = gain_after(music, frames);
}
