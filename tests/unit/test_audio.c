/* The real mix, as it is handed to the device. What SDL does after that differs between versions,
 * so only tests/e2e/test_sound.py listens there. */
#include "platform/audio.h"
#include "platform/audio_format.h"
#include "sim/presets.h"
#include "support/unit.h"

#include <SDL.h>
#include <math.h>

enum {
    LEFT = 0,
    RIGHT = 1,
    SECOND = AUDIO_RATE,
    PIECE = 512 * SECOND / 10, /* the length of the crypt's piece */
    TAPE = PIECE,
};

typedef struct {
    Audio *audio;
    Game game;
    float tape[TAPE][2];
} Studio;

static int open_studio(void **state) {
    Studio *studio = *state = calloc(1, sizeof *studio);
    Problem problem;
    assert_true(audio_open_offline(&studio->audio, &problem));
    audio_set_paused(studio->audio, true);
    Rules rules = preset_rules(PRESET_ARCADE);
    game_start(&studio->game, &rules);
    return 0;
}

static int close_studio(void **state) {
    Studio *studio = *state;
    audio_close(studio->audio);
    SDL_Quit();
    free(studio);
    return 0;
}

static void record(Studio *studio, size_t frames) {
    audio_render(studio->audio, studio->tape[0], frames);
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

static void play_every_layer(Studio *studio, Piece piece) {
    Mood mood = {.piece = piece};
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
        record(studio, (size_t)5 * SECOND);
        assert_true(peak(studio, (size_t)5 * SECOND) > 0.05);
        assert_true(peak(studio, (size_t)5 * SECOND) < 0.8);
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
    audio_play(studio->audio, SOUND_GO);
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
    play_every_layer(*state, PIECE_CRYPT);
    double full = music_at(*state, 100, 0);
    assert_float_equal((music_at(*state, 50, 100) / full), 0.25, 0.01);
    assert_true(music_at(*state, 0, 100) == 0);
}

static void the_worst_pile_up_does_not_clip(void **state) {
    Studio *studio = *state;
    play_every_layer(studio, PIECE_CRYPT);
    record(studio, SECOND);
    for (int i = 0; i < 2 * SOUND_COUNT; i++) {
        audio_play(studio->audio, (Sound)(SOUND_COUNT - 1 - i % SOUND_COUNT));
    }
    record(studio, (size_t)5 * SECOND);
    double most = peak(studio, (size_t)5 * SECOND);
    print_message("pile-up: peak %.2f dB\n", 20 * log10(most));
    assert_true(most > 0.85 && most < 0.9);
    /* A mix that clipped on its way to the limiter would sit at its peak for long stretches. */
    int at_peak = 0;
    for (int i = 0; i < 4 * SECOND; i++) {
        at_peak += fabsf(studio->tape[i][LEFT]) > 0.999 * most;
    }
    assert_in_range(at_peak, 1, 200);
}

/* The frames from an effect's first sound to its last. */
static int length_of(Studio *studio, Cue cue) {
    audio_play_cue(studio->audio, cue);
    record(studio, (size_t)3 * SECOND);
    int first = 0;
    int last = 3 * SECOND - 1;
    while (first < last && studio->tape[first][LEFT] == 0) {
        first++;
    }
    while (first < last && studio->tape[last][LEFT] == 0) {
        last--;
    }
    return last - first;
}

static void a_cue_an_octave_up_ends_in_half_the_time(void **state) {
    int plain = length_of(*state, (Cue){SOUND_BURY, 0, 1, 0});
    assert_true(plain > SECOND / 10);
    assert_in_range(length_of(*state, (Cue){SOUND_BURY, 0, 1, 12}), plain / 2 - 20, plain / 2 + 20);
}

static void stone_varies_in_pitch_and_notes_do_not(void **state) {
    int note = length_of(*state, (Cue){SOUND_GO, 0, 1, 0});
    int least = INT32_MAX;
    int most = 0;
    for (int i = 0; i < 8; i++) {
        int length = length_of(*state, (Cue){SOUND_BREAK, 0, 1, 0});
        least = SDL_min(least, length);
        most = SDL_max(most, length);
        assert_int_equal(length_of(*state, (Cue){SOUND_GO, 0, 1, 0}), note);
    }
    assert_in_range(100 * most / least, 105, 127); /* four semitones are 26% */
}

/* How strong a pitch becomes in twelve seconds, once any change of piece is over. */
static double strength_at(Studio *studio, double hertz) {
    const size_t frames = (size_t)12 * SECOND;
    double most = 0;
    record(studio, (size_t)2 * SECOND);
    record(studio, frames);
    for (size_t start = 0; start < frames; start += SECOND / 5) {
        double sine = 0;
        double cosine = 0;
        for (size_t i = start; i < start + SECOND / 5; i++) {
            sine += studio->tape[i][LEFT] * sin(2 * M_PI * hertz * (double)i / SECOND);
            cosine += studio->tape[i][LEFT] * cos(2 * M_PI * hertz * (double)i / SECOND);
        }
        most = fmax(most, hypot(sine, cosine));
    }
    return most;
}

static void a_new_piece_takes_over_and_a_menu_keeps_it(void **state) {
    const double high_b =
        987.8; /* the Frozen Deep's tune has it, and the Drowned Crypt's does not */
    Studio *studio = *state;
    audio_set_paused(studio->audio, false);
    audio_set_mood(studio->audio, (Mood){PIECE_FROZEN, {[LAYER_TUNE] = 1}});
    double frozen = strength_at(studio, high_b);
    audio_set_mood(studio->audio, (Mood){PIECE_UNCHANGED, {[LAYER_TUNE] = 1}});
    assert_true(strength_at(studio, high_b) > frozen / 2);
    audio_set_mood(studio->audio, (Mood){PIECE_DROWNED, {[LAYER_TUNE] = 1}});
    assert_true(strength_at(studio, high_b) < frozen / 4);
    assert_true(peak(studio, SECOND) > 0.02);
}

static void a_pause_stops_the_music_but_not_the_menus(void **state) {
    Studio *studio = *state;
    play_every_layer(studio, PIECE_CRYPT);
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
    assert_false(audio_update(audio));
    audio_set_volumes(audio, 1, 1);
    audio_set_mood(audio, mood_of_menus());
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
        IN_STUDIO(a_new_piece_takes_over_and_a_menu_keeps_it),
        IN_STUDIO(a_cue_an_octave_up_ends_in_half_the_time),
        IN_STUDIO(stone_varies_in_pitch_and_notes_do_not),
        cmocka_unit_test(no_device_means_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
