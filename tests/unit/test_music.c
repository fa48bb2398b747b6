/* The music files as they are streamed: their lengths, their loop points and their levels. */
#include "platform/assets.h"
#include "platform/audio_format.h"
#include "platform/music.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <math.h>

typedef float Block[2 * AUDIO_BLOCK];

static void find_layer(int piece, int layer, char path[PATH_SIZE]) {
    char name[64];
    Problem problem;
    snprintf(name, sizeof name, "assets/music/%s/%s.ogg", sound_piece_name((Piece)piece),
             sound_layer_name((Layer)layer));
    assert_true(assets_find(name, path, &problem));
}

static void open_layer(Track *track, int piece, int layer) {
    char path[PATH_SIZE];
    Problem problem;
    find_layer(piece, layer, path);
    assert_true(track_open(track, path, &problem));
}

static void join(Music *music, int layer) {
    Performance *playing = &music->performances[music->playing];
    open_layer(&playing->tracks[layer], (int)playing->piece, layer);
    playing->states[layer] = TRACK_OPEN;
}

TEST(each_layers_length_divides_the_tunes) {
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        Track tune;
        open_layer(&tune, piece, LAYER_TUNE);
        assert_true(tune.length > (uint64_t)40 * AUDIO_RATE);
        for (int layer = 0; layer < LAYER_COUNT; layer++) {
            Track track;
            open_layer(&track, piece, layer);
            assert_int_equal(tune.length % track.length, 0);
            track_close(&track);
        }
        track_close(&tune);
    }
}

/* How sharply the left side bends at a frame: a click is a bend far beyond those around it. */
static float bend(const float *stereo, ptrdiff_t at) {
    return fabsf(stereo[2 * at - 2] - 2 * stereo[2 * at] + stereo[2 * at + 2]);
}

TEST(each_layer_loops_in_step_without_a_click) {
    enum { SEAM = 2 * AUDIO_BLOCK };
    for (int i = 0; i < PIECE_COUNT * LAYER_COUNT; i++) {
        Track track;
        float across[4 * SEAM];
        Block first_time;
        Block second_time;
        open_layer(&track, i / LAYER_COUNT, i % LAYER_COUNT);
        assert_true(track_read(&track, SEAM, first_time, AUDIO_BLOCK));
        assert_true(track_read(&track, track.length - SEAM, across, (size_t)2 * SEAM));
        assert_true(track_read(&track, track.length + SEAM, second_time, AUDIO_BLOCK));
        assert_memory_equal(first_time, second_time, sizeof first_time);
        float around = 0;
        for (int away = 3; away < AUDIO_RATE / 50; away++) {
            around = fmaxf(around, fmaxf(bend(across, SEAM - away), bend(across, SEAM + away)));
        }
        assert_true(fmaxf(bend(across, SEAM - 1), bend(across, SEAM)) <= around);
        track_close(&track);
    }
}

TEST(no_piece_needs_the_limiter_and_all_are_about_as_loud) {
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        Music music = {.target_gain = 1};
        music_set_mood(&music, (Mood){(Piece)piece, {1, 1, 1, 1, 1, 1}});
        for (int layer = 0; layer < LAYER_COUNT; layer++) {
            join(&music, layer);
        }
        const Performance *playing = &music.performances[music.playing];
        float peak = 0;
        double energy = 0;
        while (playing->clock < playing->tracks[LAYER_TUNE].length) {
            Block block = {0};
            music_mix(&music, block, AUDIO_BLOCK);
            for (int i = 0; i < 2 * AUDIO_BLOCK; i++) {
                peak = fmaxf(peak, fabsf(block[i]));
                energy += (double)block[i] * block[i];
            }
        }
        double level = 10 * log10(energy / 2 / (double)playing->clock);
        print_message("%s: peak %.1f dB, level %.1f dB\n", sound_piece_name((Piece)piece),
                      20 * log10((double)peak), level);
        assert_true(peak < 0.8F);
        assert_true(level > -23 && level < -18);
        music_free(&music);
    }
}

TEST(a_layer_that_arrives_late_joins_in_step) {
    Music prompt = {.target_gain = 1};
    Music late = {.target_gain = 1};
    Mood mood = {PIECE_FURNACE, {[LAYER_DRUMS] = 1}};
    music_set_mood(&prompt, mood);
    music_set_mood(&late, mood);
    join(&prompt, LAYER_DRUMS);
    for (int i = 0; i < 600; i++) {
        Block a = {0};
        Block b = {0};
        if (i == 500) {
            join(&late, LAYER_DRUMS);
        }
        music_mix(&prompt, a, AUDIO_BLOCK);
        music_mix(&late, b, AUDIO_BLOCK);
        if (i > 550) {
            assert_true(a[0] != 0);
            assert_memory_equal(a, b, sizeof a);
        }
    }
    music_free(&prompt);
    music_free(&late);
}

static void a_damaged_file_is_refused_or_falls_silent(void **state) {
    (void)state;
    char path[PATH_SIZE];
    char *bytes = NULL;
    size_t size = 0;
    Problem problem;
    Track track;
    find_layer(PIECE_KING, LAYER_DRUMS, path);
    assert_true(files_read(path, 1 << 20, &bytes, &size, &problem));
    assert_true(files_save("stub.ogg", bytes, 100, &problem));
    assert_false(track_open(&track, "stub.ogg", &problem));
    assert_string_equal(problem.text, "it cannot be read as Ogg Vorbis");

    bytes[size / 2] ^= 1;
    assert_true(files_save("holed.ogg", bytes, size, &problem));
    free(bytes);
    Music music = {.target_gain = 1, .targets = {1}};
    assert_true(track_open(&music.performances[0].tracks[0], "holed.ogg", &problem));
    music.performances[0].states[0] = TRACK_OPEN;
    for (int i = 0; i < 400; i++) {
        music_mix(&music, (Block){0}, AUDIO_BLOCK);
    }
    assert_int_equal(music.performances[0].states[0], TRACK_DAMAGED);
    music_free(&music);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_layers_length_divides_the_tunes),
        cmocka_unit_test(each_layer_loops_in_step_without_a_click),
        cmocka_unit_test(no_piece_needs_the_limiter_and_all_are_about_as_loud),
        cmocka_unit_test(a_layer_that_arrives_late_joins_in_step),
        cmocka_unit_test_setup_teardown(a_damaged_file_is_refused_or_falls_silent, scratch_enter,
                                        scratch_leave),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
