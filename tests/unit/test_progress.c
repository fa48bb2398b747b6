#include "store/progress.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static void the_first_date_and_the_highest_best_are_kept(void **state) {
    (void)state;
    Progress one = {0};
    Progress other = {0};
    Problem problem;
    progress_note(&one, PROGRESS_DEEDS, "both", 200);
    progress_note(&one, PROGRESS_BESTS, "burial", 20);
    progress_note(&other, PROGRESS_DEEDS, "both", 100);
    progress_note(&other, PROGRESS_BESTS, "burial", 10);
    progress_note(&other, PROGRESS_RELICS, "lamp", 5);
    assert_true(progress_save(".", &one, &problem));
    assert_true(progress_save(".", &other, &problem));
    assert_true(progress_save(".", &one, &problem));
    Progress loaded = {0};
    assert_true(progress_load(".", &loaded, &problem));
    assert_int_equal(progress_value(&loaded, PROGRESS_DEEDS, "both"), 100);
    assert_int_equal(progress_value(&loaded, PROGRESS_BESTS, "burial"), 20);
    assert_int_equal(progress_value(&loaded, PROGRESS_RELICS, "lamp"), 5);
    assert_int_equal(progress_value(&loaded, PROGRESS_DEEDS, "lamp"), 0);
}

static void copies_that_save_at_once_lose_nothing(void **state) {
    (void)state;
    enum { COPIES = 4, SAVES = 10 };
    Problem problem;
    for (int copy = 0; copy < COPIES; copy++) {
        if (fork() == 0) {
            bool ok = true;
            for (int i = 0; i < SAVES; i++) {
                Progress own = {0};
                char name[16];
                snprintf(name, sizeof name, "%d-%d", copy, i);
                progress_note(&own, PROGRESS_DEEDS, name, 1);
                ok = progress_save(".", &own, &problem) && ok;
            }
            _exit(!ok);
        }
    }
    for (int copy = 0, status = -1; copy < COPIES; copy++) {
        assert_true(wait(&status) > 0 && status == 0);
    }
    Progress loaded = {0};
    assert_true(progress_load(".", &loaded, &problem));
    assert_int_equal(loaded.counts[PROGRESS_DEEDS], COPIES * SAVES);
}

static void a_damaged_or_newer_file_is_named_and_left_alone(void **state) {
    (void)state;
    static const char *const FILES[][2] = {
        {"", "line 1"},
        {"{\"format\": 1, \"deeds\": {\"a\"", "line 1"},
        {"[]", "not a file of progress"},
        {"{\"format\": 2}", "newer version"},
        {"{\"format\": 1, \"deeds\": []}", "\"deeds\" must be an object"},
        {"{\"format\": 1, \"deeds\": {\"a\": \"yes\"}}", "a whole number"},
        {"{\"format\": 1, \"deeds\": {\"a\": 1, \"a\": 0}}", "duplicate"}};
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Progress progress = {0};
        Problem problem;
        progress_note(&progress, PROGRESS_DEEDS, "mine", 1);
        scratch_write("progress.json", FILES[i][0]);
        assert_false(progress_save(".", &progress, &problem));
        assert_non_null(strstr(problem.text, "progress.json, so it is left as it is"));
        assert_non_null(strstr(problem.text, FILES[i][1]));
        assert_true(scratch_holds("progress.json", FILES[i][0]));
        assert_int_equal(progress_value(&progress, PROGRESS_DEEDS, "mine"), 1);
    }
}

static void a_file_from_notepad_with_unknown_names_keeps_them(void **state) {
    (void)state;
    Progress progress = {0};
    Problem problem;
    scratch_write("progress.json", "\xef\xbb\xbf{\"format\": 1,\r\n\"deeds\": {\"later\": 7},\r\n"
                                   "\"relics\": {}, \"bests\": {}}\r\n\r\n");
    assert_true(progress_save(".", &progress, &problem));
    progress = (Progress){0};
    assert_true(progress_load(".", &progress, &problem));
    assert_int_equal(progress_value(&progress, PROGRESS_DEEDS, "later"), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_first_date_and_the_highest_best_are_kept),
        SCRATCH_TEST(copies_that_save_at_once_lose_nothing),
        SCRATCH_TEST(a_damaged_or_newer_file_is_named_and_left_alone),
        SCRATCH_TEST(a_file_from_notepad_with_unknown_names_keeps_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
