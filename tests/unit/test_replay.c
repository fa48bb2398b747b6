#include "replay/playback.h"
#include "replay/replay_bytes.h"
#include "support/recordings.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

enum { MINUTE = 60 * TICKS_PER_SECOND, HOUR = 60 * MINUTE };

typedef struct {
    uint8_t *bytes;
    size_t size;
} Bytes;

static Bytes encoded(const Replay *replay) {
    Bytes file;
    Problem problem;
    assert_true(replay_encode(replay, &file.bytes, &file.size, &problem));
    return file;
}

/* Through a file's bytes and back. */
static Verdict verdict_on(const Replay *replay) {
    Bytes file = encoded(replay);
    Replay loaded;
    Problem problem;
    Verdict verdict;
    assert_true(replay_decode(file.bytes, file.size, &loaded, &problem));
    playback_verify(&loaded, &verdict);
    replay_free(&loaded);
    free(file.bytes);
    return verdict;
}

static Replay begun(Game *game, Mode mode, Party party) {
    Rules rules = recording_rules(mode, 0, 5);
    Replay replay = {0};
    rules.party = party;
    game_start(game, &rules);
    replay_begin(&replay, game);
    return replay;
}

static Replay sprint(int64_t distance) {
    Rules rules = recording_rules(MODE_SPRINT, distance, 7);
    rules_set_bit(&rules, BIT_SLOW, true);
    return recording_of_autopilot(&rules, HOUR);
}

TEST(a_sprint_verifies_with_its_splits) {
    Replay replay = sprint(130);
    Verdict verdict = verdict_on(&replay);
    assert_true(verdict.valid);
    assert_true(replay_finished(&replay.rules, &verdict.outcome));
    assert_int_equal(verdict.outcome.depth, 130);
    assert_int_equal(verdict.splits.count, 3);
    assert_int_equal(verdict.splits.ticks[2], verdict.outcome.ticks);
    assert_memory_equal(verdict.splits.ticks, replay.splits.ticks, 3 * sizeof(int64_t));

    Playback playback;
    playback_start(&playback, &replay);
    playback_seek(&playback, verdict.splits.ticks[0]);
    assert_int_equal(playback.game.depth, 60);
    playback_seek(&playback, verdict.splits.ticks[0] - 1);
    assert_int_equal(playback.game.depth, 59);
    playback_seek(&playback, INT64_MAX);
    assert_int_equal(game_hash(&playback.game), replay.outcome.hash);
    replay_free(&replay);
}

TEST(a_long_sprint_splits_last_at_its_finish) {
    Rules rules = recording_rules(MODE_SPRINT, 9000, 1);
    Splits splits = {0};
    Game game;
    game_start(&game, &rules);
    while (game.depth < rules.distance) {
        game.tick = ++game.depth;
        splits_update(&splits, &game);
    }
    assert_int_equal(splits.count, MAX_SPLITS);
    assert_int_equal(splits.ticks[MAX_SPLITS - 2], 99 * 60);
    assert_int_equal(splits.ticks[MAX_SPLITS - 1], 9000);
}

TEST(a_run_stopped_at_any_tick_is_valid_but_unfinished) {
    Game game;
    Random random = {1};
    Replay replay = begun(&game, MODE_ENDLESS, PARTY_COOP);
    for (int i = 0; i < 60; i++) {
        Verdict verdict = verdict_on(&replay);
        assert_true(verdict.valid);
        assert_int_equal(verdict.outcome.ticks, i);
        assert_false(replay_finished(&replay.rules, &verdict.outcome));
        recording_mash(&replay, &game, &random, 1);
    }
    replay_free(&replay);
}

TEST(steps_after_the_end_are_not_recorded) {
    Game game;
    Random random = {2};
    Replay replay = begun(&game, MODE_ENDLESS, PARTY_SOLO);
    recording_mash(&replay, &game, &random, 10 * MINUTE);
    Verdict verdict = verdict_on(&replay);
    assert_true(verdict.valid);
    assert_int_equal(verdict.outcome.status, STATUS_OVER);
    assert_int_equal(replay.change_count, game.tick);
    replay_free(&replay);
}

TEST(an_hour_with_a_new_input_on_every_tick_verifies) {
    Game game;
    Random random = {3};
    Replay replay = begun(&game, MODE_PRACTICE, PARTY_COOP);
    recording_mash(&replay, &game, &random, HOUR);
    assert_int_equal(replay.change_count, 2 * HOUR);
    Verdict verdict = verdict_on(&replay);
    assert_true(verdict.valid);
    assert_int_equal(verdict.outcome.ticks, HOUR);
    replay_free(&replay);
}

TEST(a_recording_that_reaches_its_limit_stays_valid) {
    Game game;
    Random random = {4};
    Replay replay = begun(&game, MODE_PRACTICE, PARTY_SOLO);
    recording_mash(&replay, &game, &random, 100);
    Game late = game;
    late.tick = REPLAY_MAX_TICKS;
    recording_mash(&replay, &late, &random, 50);
    assert_true(replay.full);
    assert_int_equal(replay.outcome.ticks, REPLAY_MAX_TICKS);
    assert_int_equal(replay.change_count, 100);
    assert_int_equal(late.tick, REPLAY_MAX_TICKS + 50);
    replay_rewind(&replay, &game);
    recording_mash(&replay, &game, &random, 50);
    assert_true(verdict_on(&replay).valid);
    replay_free(&replay);
}

TEST(rewinds_leave_a_valid_replay_that_admits_them) {
    Game game;
    Random random = {5};
    Replay replay = begun(&game, MODE_PRACTICE, PARTY_COOP);
    assert_true(replay_is_clean(&replay.claims));
    for (int i = 0; i < 100; i++) {
        Game earlier = game;
        Events events;
        recording_mash(&replay, &game, &random, random_below(&random, 100));
        Input abandoned[MAX_PLAYERS] = {replay.held[0], replay.held[1]};
        game = earlier;
        replay_rewind(&replay, &game);
        assert_int_equal(replay.held[0], game.players[0].held);
        assert_int_equal(replay.held[1], game.players[1].held);
        replay_step(&replay, &game, abandoned, &events);
        recording_mash(&replay, &game, &random, random_below(&random, 50));
    }
    assert_true(verdict_on(&replay).valid);
    assert_false(replay_is_clean(&replay.claims));
    replay_free(&replay);
}

TEST(a_minute_takes_under_2_kb) {
    Replay flown = sprint(600);
    Bytes file = encoded(&flown);
    assert_true((int64_t)file.size * MINUTE / flown.outcome.ticks < 2000);
    free(file.bytes);
    replay_free(&flown);

    /* Ten changes a second, to any keys at any moment, leave the least to compress. */
    Game game;
    Random random = {6};
    Replay replay = begun(&game, MODE_PRACTICE, PARTY_SOLO);
    Input inputs[MAX_PLAYERS] = {0};
    while (game.tick < MINUTE) {
        Events events;
        if (random_below(&random, 12) == 0) {
            inputs[0] = (Input)random_below(&random, INPUT_ALL + 1);
        }
        replay_step(&replay, &game, inputs, &events);
    }
    replay_seal(&replay, &game);
    file = encoded(&replay);
    assert_true(file.size < 2000);
    free(file.bytes);
    replay_free(&replay);
}

TEST(a_changed_input_is_placed_between_two_checkpoints) {
    Replay replay = sprint(60);
    for (size_t i = 0; i < replay.change_count; i += 3) {
        Change *change = &replay.changes[i];
        change->input ^= INPUT_UP;
        Verdict verdict = verdict_on(&replay);
        change->input ^= INPUT_UP;
        assert_false(verdict.valid);
        assert_in_range(change->tick, verdict.agrees_at, verdict.differs_at - 1);
        assert_true(verdict.differs_at - verdict.agrees_at <= REPLAY_CHECK_TICKS);
    }
    replay_free(&replay);
}

/* An exact copy on the heap, so that the sanitizer sees any read past its end. */
static bool loads(const uint8_t *bytes, size_t size) {
    uint8_t *copy = malloc(size + (size == 0));
    Replay replay;
    Problem problem;
    memcpy(copy, bytes, size);
    bool loaded = replay_decode(copy, size, &replay, &problem);
    if (loaded) {
        Verdict verdict;
        playback_verify(&replay, &verdict);
    }
    replay_free(&replay);
    free(copy);
    return loaded;
}

TEST(any_changed_byte_and_any_cut_is_refused) {
    Replay replay = sprint(120);
    Bytes file = encoded(&replay);
    assert_true(loads(file.bytes, file.size));
    for (size_t i = 0; i < file.size; i++) {
        assert_false(loads(file.bytes, i));
        for (int flip = 1; flip < 256; flip++) {
            file.bytes[i] ^= (uint8_t)flip;
            assert_false(loads(file.bytes, file.size));
            file.bytes[i] ^= (uint8_t)flip;
        }
    }
    free(file.bytes);
    replay_free(&replay);
}

static void mend_checksum(uint8_t *bytes, size_t size) {
    uLong crc = crc32_z(0, bytes, size - 4);
    for (size_t i = 0; i < 4; i++) {
        bytes[size - 4 + i] = (uint8_t)(crc >> (8 * i));
    }
}

TEST(damage_behind_a_mended_checksum_does_no_harm) {
    Replay replay = sprint(20);
    Bytes file = encoded(&replay);
    uint8_t *copy = malloc(file.size);
    int loaded = 0;
    for (size_t i = 4; i < file.size; i++) {
        memcpy(copy, file.bytes, file.size);
        mend_checksum(copy, i);
        assert_false(loads(copy, i));
        for (int bit = 0; bit < 8; bit++) {
            memcpy(copy, file.bytes, file.size);
            copy[i] ^= (uint8_t)(1 << bit);
            mend_checksum(copy, file.size);
            loaded += loads(copy, file.size);
        }
    }
    assert_true(loaded > 0); /* or the checksum was not mended */
    free(copy);
    free(file.bytes);
    replay_free(&replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sprint_verifies_with_its_splits),
        cmocka_unit_test(a_long_sprint_splits_last_at_its_finish),
        cmocka_unit_test(a_run_stopped_at_any_tick_is_valid_but_unfinished),
        cmocka_unit_test(steps_after_the_end_are_not_recorded),
        cmocka_unit_test(an_hour_with_a_new_input_on_every_tick_verifies),
        cmocka_unit_test(a_recording_that_reaches_its_limit_stays_valid),
        cmocka_unit_test(rewinds_leave_a_valid_replay_that_admits_them),
        cmocka_unit_test(a_minute_takes_under_2_kb),
        cmocka_unit_test(a_changed_input_is_placed_between_two_checkpoints),
        cmocka_unit_test(any_changed_byte_and_any_cut_is_refused),
        cmocka_unit_test(damage_behind_a_mended_checksum_does_no_harm),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
