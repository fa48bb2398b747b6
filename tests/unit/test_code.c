#include "replay/clock_text.h"
#include "replay/code.h"
#include "support/recordings.h"
#include "support/unit.h"

#include "sim/dials.h"
#include "sim/presets.h"
#include "sim/ruleset.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static bool parse(const char *text, Rules *rules) {
    Problem problem;
    return code_parse(text, strlen(text), rules, &problem);
}

/* Each group of fields is left usual half of the time, so that every shape of code comes up. */
static Rules any_rules(Random *random) {
    Rules rules;
    do {
        rules = preset_rules((Preset)random_below(random, PRESET_COUNT));
        rules.seed = random_next(random);
        rules.seed >>= random_below(random, 64);
        rules.mode = (Mode)random_below(random, MODE_COUNT);
        rules.party = (Party)random_below(random, PARTY_COUNT);
        if (rules.mode == MODE_SPRINT || rules.mode == MODE_PRACTICE) {
            rules.distance = random_below(random, RULES_MAX_DISTANCE + 1);
            rules.distance >>= random_below(random, 20);
        }
        if (random_below(random, 2)) {
            rules.bits = (uint32_t)random_below(random, 1 << BIT_COUNT);
        }
        if (random_below(random, 2)) {
            rules.algo = (Algo)random_below(random, ALGO_COUNT);
            rules.width = 1 + random_below(random, ROW_MAX_WIDTH);
            rules.first_row = random_next(random) & row_span(rules.width);
        }
        if (random_below(random, 2)) {
            rules.table.wall = (uint32_t)random_next(random);
            rules.table.random = (uint32_t)random_next(random) & ~rules.table.wall;
        }
        for (int turns = random_below(random, 8) - 3; turns > 0; turns--) {
            Dial dial = (Dial)random_below(random, DIAL_COUNT);
            const DialInfo *info = &DIAL_INFO[dial];
            dial_set(&rules, dial, info->min + random_below(random, info->max - info->min + 1));
        }
    } while (rules_check(&rules) != NULL);
    return rules;
}

static void assert_round_trip(const Rules *rules) {
    char code[CODE_SIZE];
    Rules back;
    code_write(rules, code);
    assert_true(parse(code, &back));
    assert_true(rules_equal(rules, &back));
    assert_true(code_resembles(code, strlen(code)));
}

TEST(every_field_survives_the_round_trip) {
    Random random = {1};
    for (int i = 0; i < 50000; i++) {
        Rules rules = any_rules(&random);
        assert_round_trip(&rules);
    }
}

TEST(the_longest_code_fits) {
    Rules rules = recording_rules(MODE_SPRINT, RULES_MAX_DISTANCE, UINT64_MAX);
    rules.bits = 0xffff & ~(1U << BIT_MIRROR);
    rules.width = ROW_MAX_WIDTH;
    rules.first_row = row_span(ROW_MAX_WIDTH) - 1;
    rules.table = (Table){.random = UINT32_MAX};
    assert_round_trip(&rules);
    rules.version = ruleset_newest_version();
    for (Dial dial = 0; dial < DIAL_COUNT; dial++) {
        dial_set(&rules, dial, DIAL_INFO[dial].max - 1);
    }
    char code[CODE_SIZE];
    code_write(&rules, code);
    assert_in_range(strlen(code), 72, CODE_SIZE - 1);
}

TEST(the_first_presets_have_short_codes) {
    for (Preset preset = 0; preset <= PRESET_1982; preset++) {
        Rules rules = preset_rules(preset);
        char code[CODE_SIZE];
        rules.seed = (1 << 30) - 1;
        code_write(&rules, code);
        assert_int_equal(strlen(code), 13);
    }
}

TEST(a_released_code_keeps_its_meaning) {
    Rules rules;
    assert_true(parse("T11A0N8KQN3MY9", &rules));
    Rules meant = {.seed = 123456789,
                   .version = 1,
                   .mode = MODE_SPRINT,
                   .distance = 300,
                   .table = {0x04070f07, 0x190810c8},
                   .width = 8,
                   .bits = 0x173c};
    assert_true(rules_equal(&rules, &meant));
}

TEST(any_wrong_character_or_swap_is_refused) {
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        Rules rules = any_rules(&random);
        char code[CODE_SIZE];
        code_write(&rules, code);
        for (size_t i = 0; code[i] != '\0'; i++) {
            char wrong[CODE_SIZE];
            memcpy(wrong, code, CODE_SIZE);
            for (int letter = '('; letter <= '_'; letter++) {
                wrong[i] = (char)letter;
                assert_int_equal(parse(wrong, &rules), letter == code[i]);
            }
            if (code[i + 1] != '\0' && code[i + 1] != code[i]) {
                wrong[i] = code[i + 1];
                wrong[i + 1] = code[i];
                assert_false(parse(wrong, &rules));
            }
        }
    }
}

TEST(letter_case_and_padding_are_ignored) {
    static const char *const FORMS[] = {" %s ", "\t%s\r\n", "`%s`", "\xef\xbb\xbf\"%s\"\xc2\xa0"};
    Rules rules = recording_rules(MODE_SPRINT, 600, UINT64_MAX);
    char code[CODE_SIZE];
    code_write(&rules, code);
    for (char *letter = code; *letter != '\0'; letter++) {
        *letter = (char)tolower(*letter);
    }
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        char text[2 * CODE_SIZE];
        Rules back;
        snprintf(text, sizeof text, FORMS[i], code);
        assert_true(parse(text, &back));
        assert_true(rules_equal(&rules, &back));
    }
}

TEST(a_code_of_newer_rules_says_so) {
    Rules rules = preset_rules(PRESET_ARCADE);
    char code[CODE_SIZE];
    Problem problem;
    rules.version += 20;
    code_write(&rules, code);
    assert_false(code_parse(code, strlen(code), &rules, &problem));
    assert_non_null(strstr(problem.text, "newer version"));
}

TEST(ordinary_seeds_do_not_look_like_codes) {
    static const char *const SEEDS[] = {"", "tombfall", "1234567890", "T1", "t2 for two"};
    for (size_t i = 0; i < sizeof SEEDS / sizeof *SEEDS; i++) {
        assert_false(code_resembles(SEEDS[i], strlen(SEEDS[i])));
    }
}

TEST(clocks_round_to_the_millisecond) {
    assert_string_equal(clock_text(0).text, "0:00.000");
    assert_string_equal(clock_text(1).text, "0:00.008");
    assert_string_equal(clock_text(7199).text, "0:59.992");
    assert_string_equal(clock_text(432000 + 7202).text, "1:01:00.017");
    assert_string_equal(clock_delta_text(0).text, "+0.000");
    assert_string_equal(clock_delta_text(-2).text, "-0.017");
    assert_string_equal(clock_delta_text(-7230).text, "-1:00.250");
    assert_string_equal(clock_date_text(86399).text, "1970-01-01 23:59:59");
    assert_string_equal(clock_date_text(INT64_MAX).text, "unknown");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_survives_the_round_trip),
        cmocka_unit_test(the_longest_code_fits),
        cmocka_unit_test(the_first_presets_have_short_codes),
        cmocka_unit_test(a_released_code_keeps_its_meaning),
        cmocka_unit_test(any_wrong_character_or_swap_is_refused),
        cmocka_unit_test(letter_case_and_padding_are_ignored),
        cmocka_unit_test(a_code_of_newer_rules_says_so),
        cmocka_unit_test(ordinary_seeds_do_not_look_like_codes),
        cmocka_unit_test(clocks_round_to_the_millisecond),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
