#include "platform/audio.h"

#include "platform/assets.h"
#include "platform/music.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>

enum {
    BLOCK_FRAMES = 512, /* 16 ms */
    FRAME_BYTES = 2 * sizeof(float),
    FILE_COUNT = SOUND_COUNT + LAYER_COUNT, /* the effects come first */
    FILE_LIMIT = 8 << 20,
    VOICES = 2, /* channels for each effect, so that a repeat does not cut the last one off */
};

static const float PAN_WIDTH = 0.7F; /* a sound at a side wall is still heard in both ears */
static const float CEILING = 0.89F;  /* -1 dB, which leaves room for the system's resampling */
static const float RECOVERY = 1 / (0.25F * AUDIO_RATE); /* of the limiter's gain, per frame */

struct Audio {
    char paths[FILE_COUNT][PATH_SIZE];
    SDL_Thread *loader;
    SDL_atomic_t ready; /* until then the loader owns the effects and the music's tracks */
    SDL_atomic_t closing;
    Mix_Chunk *effects[SOUND_COUNT];
    int next_voice[SOUND_COUNT];
    Music music;
    float music_gain, effects_gain;
    bool paused;
    float limiter; /* the audio thread's */
};

static void SDLCALL mix_music(void *data, Uint8 *stream, int bytes) {
    Audio *audio = data;
    if (audio_ready(audio)) {
        music_mix(&audio->music, (void *)stream, (size_t)bytes / FRAME_BYTES);
    }
}

/* The mix is in floats, so it may pass full scale on the way here. The gain drops at once to what
 * a peak needs, and recovers slowly. */
static void SDLCALL limit_peaks(void *data, Uint8 *stream, int bytes) {
    Audio *audio = data;
    float *frame = (void *)stream;
    for (int i = 0; i < bytes / FRAME_BYTES; i++, frame += 2) {
        float peak = SDL_max(fabsf(frame[0]), fabsf(frame[1]));
        audio->limiter += (1 - audio->limiter) * RECOVERY;
        if (peak * audio->limiter > CEILING) {
            audio->limiter = CEILING / peak;
        }
        frame[0] *= audio->limiter;
        frame[1] *= audio->limiter;
    }
}

/* NULL, with SDL's error set, if it cannot be played. */
static Mix_Chunk *decode(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file && SDL_RWsize(file) > FILE_LIMIT) {
        SDL_RWclose(file);
        SDL_SetError("it is larger than %d MB", FILE_LIMIT >> 20);
        return NULL;
    }
    return file ? Mix_LoadWAV_RW(file, SDL_TRUE) : NULL;
}

static bool load_file(Audio *audio, int index) {
    Mix_Chunk *chunk = decode(audio->paths[index]);
    if (!chunk) {
        return false;
    }
    if (index < SOUND_COUNT) {
        audio->effects[index] = chunk;
        return true;
    }
    bool loaded = music_load(&audio->music, (Layer)(index - SOUND_COUNT), (void *)chunk->abuf,
                             chunk->alen / FRAME_BYTES);
    Mix_FreeChunk(chunk);
    if (!loaded) {
        SDL_SetError("it is too short to loop, or too long for memory");
    }
    return loaded;
}

static int SDLCALL load_files(void *data) {
    Audio *audio = data;
    for (int i = 0; i < FILE_COUNT && !SDL_AtomicGet(&audio->closing); i++) {
        if (!load_file(audio, i)) {
            fprintf(stderr, "tombfall: cannot play %s: %s\n", audio->paths[i], SDL_GetError());
        }
    }
    SDL_AtomicSet(&audio->ready, 1);
    return 0;
}

static bool find_files(Audio *audio, Problem *problem) {
    for (int i = 0; i < FILE_COUNT; i++) {
        char name[64];
        if (i < SOUND_COUNT) {
            snprintf(name, sizeof name, "assets/sounds/%s.ogg", cues_sound_name((Sound)i));
        } else {
            snprintf(name, sizeof name, "assets/music/%s.ogg",
                     cues_layer_name((Layer)(i - SOUND_COUNT)));
        }
        if (!assets_find(name, audio->paths[i], problem)) {
            return false;
        }
    }
    return true;
}

static bool open_device(void) {
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return false;
    }
    /* No changes are allowed: SDL converts to whatever the device wants. */
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_F32SYS, 2, BLOCK_FRAMES, NULL, 0) != 0) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    Mix_Init(MIX_INIT_OGG);
    Mix_AllocateChannels(SOUND_COUNT * VOICES);
    return true;
}

bool audio_open(Audio **audio, Problem *problem) {
    *audio = NULL;
    Audio *made = calloc(1, sizeof *made);
    if (!made) {
        return problem_set(problem, "out of memory");
    }
    bool found = find_files(made, problem);
    if (!found || !open_device()) {
        free(made);
        return found;
    }
    made->limiter = 1;
    audio_set_volumes(made, 100, 100);
    Mix_HookMusic(mix_music, made);
    Mix_SetPostMix(limit_peaks, made);
    made->loader = SDL_CreateThread(load_files, "audio files", made);
    *audio = made;
    return true;
}

void audio_close(Audio *audio) {
    if (!audio) {
        return;
    }
    SDL_AtomicSet(&audio->closing, 1);
    SDL_WaitThread(audio->loader, NULL);
    Mix_HookMusic(NULL, NULL);
    Mix_SetPostMix(NULL, NULL);
    for (int i = 0; i < SOUND_COUNT; i++) {
        Mix_FreeChunk(audio->effects[i]);
    }
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    music_free(&audio->music);
    free(audio);
}

bool audio_ready(Audio *audio) {
    return audio && SDL_AtomicGet(&audio->ready);
}

/* Squared, so that the steps of a slider sound about even. */
static float gain_for_volume(int volume) {
    return (float)(volume * volume) / (100 * 100);
}

void audio_set_volumes(Audio *audio, int music, int effects) {
    if (audio) {
        audio->music_gain = gain_for_volume(music);
        audio->effects_gain = gain_for_volume(effects);
        audio_set_paused(audio, audio->paused);
    }
}

void audio_set_paused(Audio *audio, bool paused) {
    if (audio) {
        audio->paused = paused;
        music_set_gain(&audio->music, paused ? 0 : audio->music_gain);
    }
}

void audio_set_mood(Audio *audio, Mood mood) {
    if (audio) {
        music_set_mood(&audio->music, mood);
    }
}

/* The nearer ear hears all of a sound. */
static Uint8 ear_level(float pan_away) {
    return (Uint8)(UINT8_MAX * (1 - PAN_WIDTH * fmaxf(0, pan_away)));
}

static void play_cue(Audio *audio, Cue cue) {
    int sound = (int)cue.sound;
    if (!audio_ready(audio) || !audio->effects[sound]) {
        return;
    }
    int channel = sound * VOICES + audio->next_voice[sound];
    audio->next_voice[sound] = (audio->next_voice[sound] + 1) % VOICES;
    Mix_HaltChannel(channel); /* first, because a halt forgets the panning */
    Mix_Volume(channel, (int)ceilf(MIX_MAX_VOLUME * cue.gain * audio->effects_gain));
    Mix_SetPanning(channel, ear_level(cue.pan), ear_level(-cue.pan));
    Mix_PlayChannel(channel, audio->effects[sound], 0);
}

void audio_play(Audio *audio, Sound sound) {
    if (audio) {
        play_cue(audio, (Cue){.sound = sound, .gain = 1});
    }
}

void audio_follow(Audio *audio, const Game *game, const Events *events) {
    if (!audio) {
        return;
    }
    Cues cues = cues_for_tick(game, events);
    for (int i = 0; i < cues.count; i++) {
        play_cue(audio, cues.list[i]);
    }
    audio_set_mood(audio, cues_mood(game));
}
