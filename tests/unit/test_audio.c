/* The real mix, through SDL's disk driver. It writes to a pipe, so the mixer runs exactly as fast
 * as the test listens. */
#include "platform/audio.h"
#include "platform/music.h"
#include "sim/presets.h"
#include "support/unit.h"

#include <SDL.h>
#include <math.h>
#include <signal.h>
#include <unistd.h>

enum {
    LEFT = 0,
    RIGHT = 1,
    SECOND = AUDIO_RATE,
    BLOCK = 512,
    PIECE = 512 * SECOND / 10, /* 32 bars at 150 beats a minute */
    TAPE = PIECE + 6 * SECOND,
};

typedef struct {
    Audio *audio;
    FILE *pipe;
    Game game;
    float tape[TAPE][2];
} Studio;

static int open_studio(void **state) {
    Studio *studio = *state = calloc(1, sizeof *studio);
    int ends[2];
    char path[32];
    assert_int_equal(pipe(ends), 0);
    snprintf(path, sizeof path, "/dev/fd/%d", ends[1]);
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", path, 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "0", 1);
    SDL_LogSetOutputFunction(NULL, NULL);
    Problem problem;
    assert_true(audio_open(&studio->audio, &problem));
    assert_non_null(studio->audio);
    close(ends[1]);
    studio->pipe = fdopen(ends[0], "rb");
    audio_set_paused(studio->audio, true);
    while (!audio_ready(studio->audio)) {
        SDL_Delay(10);
    }
    Rules rules = preset_rules(PRESET_ARCADE);
    game_start(&studio->game, &rules);
    return 0;
}

static int close_studio(void **state) {
    Studio *studio = *state;
    signal(SIGPIPE, SIG_IGN);
    fclose(studio->pipe);
    audio_close(studio->audio);
    SDL_Quit();
    free(studio);
    return 0;
}

static void record(Studio *studio, size_t frames) {
    assert_int_equal(fread(studio->tape, sizeof studio->tape[0], frames, studio->pipe), frames);
}

static double peak(const Studio *studio, size_t frames) {
    float most = 0;
    for (size_t i = 0; i < frames; i++) {
        most = fmaxf(most, fmaxf(fabsf(studio->tape[i][LEFT]), fabsf(studio->tape[i][RIGHT])));
    }
    return most;
}

/* The root of the energy on one side. */
static double strength(const Studio *studio, int side, size_t frames) {
    double sum = 0;
    for (size_t i = 0; i < frames; i++) {
        sum += (double)studio->tape[i][side] * studio->tape[i][side];
    }
    return sqrt(sum);
}

static void play_every_layer(Studio *studio) {
    Mood mood;
    for (int i = 0; i < LAYER_COUNT; i++) {
        mood.levels[i] = 1;
    }
    audio_set_mood(studio->audio, mood);
    audio_set_paused(studio->audio, false);
}

static void every_effect_is_heard_and_ends(void **state) {
    Studio *studio = *state;
    for (int sound = 0; sound < SOUND_COUNT; sound++) {
        audio_play(studio->audio, (Sound)sound);
        record(studio, (size_t)4 * SECOND);
        assert_true(peak(studio, (size_t)4 * SECOND) > 0.05);
        assert_true(peak(studio, (size_t)4 * SECOND) < 0.8);
        record(studio, SECOND);
        assert_true(peak(studio, SECOND) == 0);
    }
}

static double right_over_left(Studio *studio, int64_t column) {
    Events events = {1, {{.type = EVENT_TREASURE, .cell = {column, 0}}}};
    audio_follow(studio->audio, &studio->game, &events);
    record(studio, (size_t)2 * SECOND);
    return strength(studio, RIGHT, (size_t)2 * SECOND) / strength(studio, LEFT, (size_t)2 * SECOND);
}

static void effects_come_from_where_they_happen(void **state) {
    assert_float_equal(right_over_left(*state, 2), 0.3, 0.01);
    assert_float_equal(right_over_left(*state, 6), 0.67, 0.01);
    assert_float_equal(right_over_left(*state, 17), 1 / 0.3, 0.1);
}

static double effect_at(Studio *studio, int music, int effects) {
    audio_set_volumes(studio->audio, music, effects);
    audio_play(studio->audio, SOUND_BREAK);
    record(studio, (size_t)2 * SECOND);
    return strength(studio, LEFT, (size_t)2 * SECOND);
}

static void the_effects_volume_scales_them_alone(void **state) {
    double full = effect_at(*state, 0, 100);
    assert_float_equal((effect_at(*state, 100, 50) / full), 0.25, 0.01);
    assert_true(effect_at(*state, 100, 5) > 0);
    assert_true(effect_at(*state, 100, 0) == 0);
}

static double music_at(Studio *studio, int music, int effects) {
    audio_set_volumes(studio->audio, music, effects);
    record(studio, SECOND);
    record(studio, PIECE);
    return strength(studio, LEFT, PIECE);
}

static void the_music_volume_scales_it_alone(void **state) {
    play_every_layer(*state);
    double full = music_at(*state, 100, 0);
    print_message("music: peak %.1f dB\n", 20 * log10(peak(*state, PIECE)));
    assert_true(peak(*state, PIECE) < 0.7); /* by itself it never needs the limiter */
    assert_float_equal((music_at(*state, 50, 100) / full), 0.25, 0.01);
    assert_true(music_at(*state, 0, 100) == 0);
}

static void the_worst_pile_up_does_not_clip(void **state) {
    Studio *studio = *state;
    play_every_layer(studio);
    record(studio, SECOND);
    for (int i = 0; i < 4 * SOUND_COUNT; i++) {
        audio_play(studio->audio, (Sound)(i % SOUND_COUNT));
    }
    record(studio, (size_t)4 * SECOND);
    double most = peak(studio, (size_t)4 * SECOND);
    print_message("pile-up: peak %.2f dB\n", 20 * log10(most));
    assert_true(most > 0.85 && most < 0.9);
    /* A mix that clipped on its way to the limiter would sit at its peak for long stretches. */
    int at_peak = 0;
    for (int i = 0; i < 4 * SECOND; i++) {
        at_peak += fabsf(studio->tape[i][LEFT]) > 0.999 * most;
    }
    assert_in_range(at_peak, 1, 200);
}

/* How sharply the wave bends at a frame: a click is a bend far beyond those around it. */
static float bend(const Studio *studio, int at) {
    const float(*tape)[2] = studio->tape;
    return fabsf(tape[at - 1][LEFT] - 2 * tape[at][LEFT] + tape[at + 1][LEFT]);
}

static void check_loop(Studio *studio, Layer layer) {
    Mood mood = {{0}};
    mood.levels[layer] = 1;
    audio_set_mood(studio->audio, mood);
    audio_set_paused(studio->audio, false);
    record(studio, TAPE);
    int start = 0;
    while (start < SECOND && studio->tape[start][LEFT] == 0) {
        start++;
    }
    assert_in_range(start, 1, SECOND - 1);
    int seam = start / BLOCK * BLOCK + PIECE;
    assert_memory_equal(studio->tape[seam + SECOND], studio->tape[seam + SECOND - PIECE],
                        sizeof studio->tape[0] * 3 * SECOND);
    float around = 0;
    for (int i = 3; i < SECOND / 50; i++) {
        around = fmaxf(around, fmaxf(bend(studio, seam - i), bend(studio, seam + i)));
    }
    float at_seam = fmaxf(bend(studio, seam - 1), bend(studio, seam));
    print_message("%s: bend %.4f at the seam, %.4f within 20 ms\n", cues_layer_name(layer), at_seam,
                  around);
    assert_true(at_seam <= around);
}

static void each_layer_loops_in_step_without_a_click(void **state) {
    for (int layer = 0; layer < LAYER_COUNT; layer++) {
        if (layer > 0) {
            close_studio(state);
            open_studio(state);
        }
        check_loop(*state, (Layer)layer);
    }
}

static void a_pause_stops_the_music_but_not_the_menus(void **state) {
    Studio *studio = *state;
    play_every_layer(studio);
    record(studio, SECOND);
    audio_set_paused(studio->audio, true);
    audio_set_volumes(studio->audio, 90, 90);
    record(studio, SECOND);
    record(studio, SECOND);
    assert_true(peak(studio, SECOND) == 0);
    audio_play(studio->audio, SOUND_MENU_MOVE);
    record(studio, SECOND);
    assert_true(peak(studio, SECOND) > 0);
    audio_set_paused(studio->audio, false);
    record(studio, SECOND);
    assert_true(peak(studio, SECOND) > 0.1);
}

TEST(no_device_means_silence) {
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    Audio *audio;
    Problem problem;
    assert_true(audio_open(&audio, &problem));
    assert_null(audio);
    assert_false(audio_ready(audio));
    audio_set_volumes(audio, 1, 1);
    audio_set_mood(audio, cues_menu_mood());
    audio_set_paused(audio, true);
    audio_play(audio, SOUND_GO);
    audio_follow(audio, NULL, NULL);
    audio_close(audio);
    SDL_Quit();
}

#define IN_STUDIO(test) cmocka_unit_test_setup_teardown(test, open_studio, close_studio)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_STUDIO(every_effect_is_heard_and_ends),
        IN_STUDIO(effects_come_from_where_they_happen),
        IN_STUDIO(the_effects_volume_scales_them_alone),
        IN_STUDIO(the_music_volume_scales_it_alone),
        IN_STUDIO(the_worst_pile_up_does_not_clip),
        IN_STUDIO(a_pause_stops_the_music_but_not_the_menus),
        IN_STUDIO(each_layer_loops_in_step_without_a_click),
        cmocka_unit_test(no_device_means_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
