/* options.txt was found by trying release 1.0.0, and is never made again. Each line has a command,
 * the shortest form of one of its options, the option's name, and whether it takes a value. */
#include "cli/args.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>

enum { WORD_SIZE = 32 };

/* Parses `tombfall COMMAND --help WORD VALUE`. With --help, no command needs an operand. */
static void assert_means(char *command, char *word, char *value, const char *name) {
    char *argv[] = {"tombfall", command, "--help", word, value, NULL};
    Args args;
    Problem problem = {""};
    if (!args_parse(&args, value != NULL ? 5 : 4, argv, &problem)) {
        fail_msg("%s %s no longer means --%s: %s", command, word, name, problem.text);
    }
    const char *given = args_text(&args, name);
    if (given == NULL) {
        fail_msg("%s %s no longer means --%s", command, word, name);
    }
    assert_string_equal(given, value != NULL || strchr(word, '=') != NULL ? "--s" : "");
}

TEST(every_shortened_option_keeps_its_meaning) {
    FILE *pinned = fopen(SOURCE_DIR "/tests/released/options.txt", "r");
    assert_non_null(pinned);
    char command[WORD_SIZE];
    char shortest[WORD_SIZE];
    char name[WORD_SIZE];
    char kind[WORD_SIZE];
    int options = 0;
    for (; fscanf(pinned, "%31s %31s %31s %31s", command, shortest, name, kind) == 4; options++) {
        bool takes_value = strcmp(kind, "value") == 0;
        for (size_t length = strlen(shortest); length <= strlen(name); length++) {
            char word[2 * WORD_SIZE];
            snprintf(word, sizeof word, "--%.*s", (int)length, name);
            /* The value looks like a shortened option, and must not be taken for one. */
            assert_means(command, word, takes_value ? "--s" : NULL, name);
            if (takes_value) {
                snprintf(word, sizeof word, "--%.*s=--s", (int)length, name);
                assert_means(command, word, NULL, name);
            }
        }
    }
    fclose(pinned);
    assert_int_equal(options, 187);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_shortened_option_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
