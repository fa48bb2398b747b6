/* runs.txt was written by release 1.0.0, and is never made again. Each line has a code, a key seed,
 * the run's ticks and deaths, and its digest. */
#include "mashed_runs.h"

#include "replay/code.h"
#include "sim/ruleset.h"
#include "support/unit.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

TEST(every_run_plays_as_it_did_in_the_release) {
    FILE *pinned = fopen(SOURCE_DIR "/tests/released/runs.txt", "r");
    assert_non_null(pinned);
    int runs = 0;
    for (char line[256]; fgets(line, sizeof line, pinned) != NULL; runs++) {
        int code_length = (int)strcspn(line, " ");
        uint64_t key_seed = strtoull(line + code_length, NULL, 10);
        Rules rules;
        Problem problem;
        assert_true(code_parse(line, (size_t)code_length, &rules, &problem));

        MashedRun run = mashed_run(&rules, 0, key_seed);
        char played[256];
        snprintf(played, sizeof played, "%.*s %" PRIu64 " %" PRId64 " %d %016" PRIx64 "\n",
                 code_length, line, key_seed, run.ticks, run.deaths, run.digest);
        assert_string_equal(played, line);

        /* A revision never changes a run from row 0 before its first death. */
        if (rules.mode != MODE_PRACTICE && runs % 3 == 0) {
            MashedRun revised = mashed_run(&rules, ruleset_newest(1)->revision, key_seed);
            assert_int_equal(revised.digest_before_death, run.digest_before_death);
            assert_true(run.deaths > 0 || revised.digest == run.digest);
        }
    }
    fclose(pinned);
    assert_int_equal(runs, 3000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_run_plays_as_it_did_in_the_release),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
