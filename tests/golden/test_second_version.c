/* This program is linked with two_versions.c, so it is the game after a retuning. */
#include "golden.h"

#include "replay/code.h"
#include "replay/playback.h"
#include "replay/replay_bytes.h"
#include "store/record.h"
#include "support/recordings.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>

static Replay sprint_at_version(int version) {
    Rules rules = recording_rules(MODE_SPRINT, 300, 1);
    assert_int_equal(rules.version, 2);
    rules.version = version;
    return recording_of_autopilot(&rules, INT64_MAX);
}

TEST(the_first_version_still_plays_its_golden_files) {
    Problem problem;
    if (!golden_check(SOURCE_DIR "/tests/golden", stdout, &problem)) {
        fail_msg("%s", problem.text);
    }
}

TEST(the_second_version_plays_differently) {
    Replay first = sprint_at_version(1);
    Replay second = sprint_at_version(2);
    assert_int_not_equal(first.outcome.ticks, second.outcome.ticks);
    assert_true(second.outcome.score > first.outcome.score);
    assert_int_equal(splits_depth(&second.rules, 0), splits_depth(&first.rules, 0) - 10);

    /* The same keys lead somewhere else. */
    Playback playback;
    first.rules.version = 2;
    playback_start(&playback, &first);
    playback_seek(&playback, first.outcome.ticks);
    assert_int_not_equal(playback.game.depth, first.outcome.depth);
    replay_free(&first);
    replay_free(&second);
}

TEST(codes_and_replays_of_both_versions_round_trip) {
    for (int version = 1; version <= 2; version++) {
        Replay run = sprint_at_version(version);
        char code[CODE_SIZE];
        Rules rules;
        Problem problem;
        code_write(&run.rules, code);
        assert_true(code_parse(code, strlen(code), &rules, &problem));
        assert_true(rules_equal(&rules, &run.rules));

        uint8_t *bytes;
        size_t size;
        Replay loaded;
        Verdict verdict;
        assert_true(replay_encode(&run, &bytes, &size, &problem));
        assert_true(replay_decode(bytes, size, &loaded, &problem));
        playback_verify(&loaded, &verdict);
        assert_true(verdict.valid);
        assert_int_equal(loaded.rules.version, version);
        free(bytes);
        replay_free(&loaded);
        replay_free(&run);
    }
}

TEST(an_older_version_is_named_in_a_title) {
    Rules rules = recording_rules(MODE_SPRINT, 300, 1);
    char title[CATEGORY_TITLE_SIZE];
    record_rules_title(&rules, title);
    assert_string_equal(title, "arcade sprint 300");
    rules.version = 1;
    record_rules_title(&rules, title);
    assert_string_equal(title, "arcade v1 sprint 300");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_still_plays_its_golden_files),
        cmocka_unit_test(the_second_version_plays_differently),
        cmocka_unit_test(codes_and_replays_of_both_versions_round_trip),
        cmocka_unit_test(an_older_version_is_named_in_a_title),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
