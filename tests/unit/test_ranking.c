#include "replay/playback.h"
#include "replay/ranking.h"
#include "support/recordings.h"
#include "support/unit.h"

#include <string.h>

/* A finished sprint that claims to be a person's. */
static Replay honest_sprint(void) {
    Rules rules = recording_rules(MODE_SPRINT, 60, 7);
    Replay replay = recording_of_autopilot(&rules, REPLAY_MAX_TICKS);
    replay.claims.real_ms = replay.outcome.ticks * 1000 / TICKS_PER_SECOND;
    replay.claims.date = 1000;
    return replay;
}

static Exclusion judged(const Replay *replay, RaceTerms terms) {
    Entrant entrant = {0};
    ranking_judge(replay, &terms, &entrant);
    const char *name = EXCLUSION_NAMES[entrant.exclusion];
    assert_memory_equal(entrant.reason.text, name, strlen(name));
    return entrant.exclusion;
}

#define ASSERT_EXCLUDED(edit, exclusion)                                                           \
    edited = honest;                                                                               \
    edited.edit;                                                                                   \
    assert_int_equal(judged(&edited, (RaceTerms){.rules = &honest.rules}), exclusion)

TEST(each_fault_has_its_exclusion) {
    Replay honest = honest_sprint();
    Replay edited;
    ASSERT_EXCLUDED(claims.assists = ASSIST_GHOST, EXCLUDED_NOT);
    ASSERT_EXCLUDED(claims.real_ms -= 50, EXCLUDED_NOT);
    ASSERT_EXCLUDED(outcome.score++, EXCLUDED_DAMAGED);
    ASSERT_EXCLUDED(rules.seed++, EXCLUDED_OTHER_CODE);
    ASSERT_EXCLUDED(claims.pauses = 1, EXCLUDED_ASSISTED);
    ASSERT_EXCLUDED(claims.speed = 90, EXCLUDED_ASSISTED);
    ASSERT_EXCLUDED(claims.assists = ASSIST_REWIND, EXCLUDED_ASSISTED);
    ASSERT_EXCLUDED(claims.assists = 64, EXCLUDED_ASSISTED);
    ASSERT_EXCLUDED(claims.autopilot = true, EXCLUDED_TOOL_MADE);
    ASSERT_EXCLUDED(claims.tool_made = true, EXCLUDED_TOOL_MADE);
    ASSERT_EXCLUDED(claims.real_ms -= 500, EXCLUDED_IMPOSSIBLE);
    ASSERT_EXCLUDED(claims.speed = 101, EXCLUDED_IMPOSSIBLE);
    assert_int_equal(judged(&honest, (RaceTerms){.since = 1000, .until = 1000}), EXCLUDED_NOT);
    assert_int_equal(judged(&honest, (RaceTerms){.since = 1001}), EXCLUDED_DATE);
    assert_int_equal(judged(&honest, (RaceTerms){.until = 999}), EXCLUDED_DATE);

    edited = recording_of_autopilot(&honest.rules, 100);
    assert_int_equal(judged(&edited, (RaceTerms){0}), EXCLUDED_UNFINISHED);
    replay_free(&edited);
    replay_free(&honest);
}

/* Plays the same keys, `late` ticks late, with `extra` held too in the last tick. */
static uint64_t cells_of_variant(const Replay *source, Input extra, int late) {
    Playback playback;
    Events events;
    Replay replay = {0};
    playback_start(&playback, source);
    Game game = playback.game;
    replay_begin(&replay, &game);
    for (int i = 0; i < late; i++) {
        replay_step(&replay, &game, (Input[MAX_PLAYERS]){0}, &events);
    }
    while (playback_step(&playback, &events)) {
        bool last = playback_ended(&playback);
        Input inputs[MAX_PLAYERS] = {playback.inputs[0] | (last ? extra : 0)};
        replay_step(&replay, &game, inputs, &events);
    }
    replay_seal(&replay, &game);
    Entrant entrant = {0};
    ranking_judge(&replay, &(RaceTerms){0}, &entrant);
    replay_free(&replay);
    return entrant.cells;
}

TEST(the_digest_follows_cells_and_not_keys) {
    Replay honest = honest_sprint();
    uint64_t cells = cells_of_variant(&honest, 0, 0);
    assert_int_equal(cells_of_variant(&honest, INPUT_FIRE, 0), cells);
    assert_int_not_equal(cells_of_variant(&honest, 0, 1), cells);
    replay_free(&honest);
}

TEST(ties_share_a_place_and_copies_point_at_each_other) {
    Entrant runs[] = {
        {"Cy", .key = 30, .cells = 1},
        {"Bo", .key = 20, .cells = 2, .date = 9},
        {"Ada", .key = 25, .cells = 3},
        {"Ada", .key = 20, .cells = 2, .date = 5},
        {"Cy", .key = 30, .cells = 1},
        {"Di", .key = 40, .cells = 4},
        {"Di", EXCLUDED_TOOL_MADE, .key = 40, .cells = 4},
        {"Ed", EXCLUDED_DAMAGED, .key = 0},
        {"Flo", EXCLUDED_DAMAGED, .key = 0},
    };
    enum { COUNT = sizeof runs / sizeof *runs };
    const int places[COUNT] = {3, 1, 0, 1, 0, 4, 0, 0, 0};
    const size_t copies[COUNT] = {0, 3, 2, 1, 4, 6, 5, 7, 8};
    const size_t expected[COUNT] = {3, 1, 0, 5, 2, 4, 6, 7, 8};
    size_t order[COUNT];
    Problem problem;
    assert_true(ranking_order(runs, COUNT, order, &problem));
    for (size_t i = 0; i < COUNT; i++) {
        assert_int_equal(runs[i].place, places[i]);
        assert_int_equal(runs[i].copy_of, copies[i]);
        assert_int_equal(order[i], expected[i]);
    }
}

TEST(a_sprint_goes_by_time_and_the_rest_by_score) {
    Rules sprint = recording_rules(MODE_SPRINT, 60, 1);
    Rules attack = recording_rules(MODE_ATTACK, 0, 1);
    assert_true(ranking_key(&sprint, 100, 1) < ranking_key(&sprint, 101, 999));
    assert_true(ranking_key(&attack, 101, 999) < ranking_key(&attack, 100, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_fault_has_its_exclusion),
        cmocka_unit_test(the_digest_follows_cells_and_not_keys),
        cmocka_unit_test(ties_share_a_place_and_copies_point_at_each_other),
        cmocka_unit_test(a_sprint_goes_by_time_and_the_rest_by_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
