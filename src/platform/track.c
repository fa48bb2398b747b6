#include "platform/track.h"

#include "platform/audio_format.h"

#include <SDL.h>

enum { SHORTEST_LOOP = 4096 }; /* in the file's own frames */

static bool prepare(Track *track, Problem *problem) {
    const vorbis_info *info = ov_info(&track->file, 0);
    ogg_int64_t length = ov_pcm_total(&track->file, -1);
    if (ov_streams(&track->file) != 1 || info->channels > 2) {
        return problem_set(problem, "it is not a single mono or stereo stream");
    }
    if (length < SHORTEST_LOOP) {
        return problem_set(problem, "it is too short to loop");
    }
    track->rate = info->rate;
    track->channels = info->channels;
    track->length = (uint64_t)length;
    track->converter = SDL_NewAudioStream(AUDIO_F32SYS, (Uint8)info->channels, (int)info->rate,
                                          AUDIO_F32SYS, 2, AUDIO_RATE);
    return track->converter != NULL || problem_set(problem, "%s", SDL_GetError());
}

bool track_open(Track *track, const char *path, Problem *problem) {
    *track = (Track){0};
    if (ov_fopen(path, &track->file) != 0) {
        return problem_set(problem, "it cannot be read as Ogg Vorbis");
    }
    if (!prepare(track, problem)) {
        ov_clear(&track->file);
        return false;
    }
    return true;
}

void track_close(Track *track) {
    SDL_FreeAudioStream(track->converter);
    ov_clear(&track->file);
}

/* Decodes up to a block into the converter. At the end of the file it goes back to the start with
 * a cross-fade, which hides the small step that a lossy codec leaves there. */
static bool decode_more(Track *track) {
    float **sides = NULL;
    long frames = ov_read_float(&track->file, &sides, AUDIO_BLOCK, NULL);
    if (frames == 0 && ov_pcm_seek_lap(&track->file, 0) == 0) {
        frames = ov_read_float(&track->file, &sides, AUDIO_BLOCK, NULL);
    }
    if (frames <= 0) {
        return false;
    }
    float samples[2 * AUDIO_BLOCK];
    int count = (int)frames * track->channels;
    for (int i = 0; i < count; i++) {
        samples[i] = sides[i % track->channels][i / track->channels];
    }
    return SDL_AudioStreamPut(track->converter, samples, count * (int)sizeof(float)) == 0;
}

bool track_read(Track *track, uint64_t at, float *stereo, size_t frames) {
    if (at != track->next) {
        uint64_t place = at * (uint64_t)track->rate / AUDIO_RATE % track->length;
        SDL_AudioStreamClear(track->converter);
        if (ov_pcm_seek(&track->file, (ogg_int64_t)place) != 0) {
            return false;
        }
    }
    track->next = at + frames;
    int bytes = (int)frames * AUDIO_FRAME_BYTES;
    while (SDL_AudioStreamAvailable(track->converter) < bytes) {
        if (!decode_more(track)) {
            return false;
        }
    }
    return SDL_AudioStreamGet(track->converter, stereo, bytes) == bytes;
}
