#include "files/files.h"
#include "files/os.h"
#include "platform/data_folder.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static Problem problem;

TEST(a_save_follows_a_link_and_keeps_permissions) {
    struct stat status;
    scratch_write("real", "old");
    assert_int_equal(chmod("real", 0640) | symlink("real", "link") | symlink("new", "ahead"), 0);
    assert_true(files_save("link", "fresh", 5, &problem));
    assert_true(files_save("ahead", "first", 5, &problem));
    assert_true(os_is_link("link") && os_is_link("ahead"));
    assert_true(scratch_holds("real", "fresh") && scratch_holds("new", "first"));
    assert_int_equal(stat("real", &status), 0);
    assert_int_equal(status.st_mode & 0777, 0640);
}

static bool cannot_replace_kept(void) {
    return files_save("open/other", "new", 3, &problem) &&
           !files_save("open/kept", "new", 3, &problem);
}

TEST(a_read_only_file_is_not_replaced) {
    assert_true(files_make_folder("open", &problem));
    scratch_write("open/kept", "old");
    assert_int_equal(chmod("open", 0777) | chmod("open/kept", 0444), 0);
    assert_true(scratch_unprivileged(cannot_replace_kept));
    assert_true(scratch_holds("open/kept", "old"));
}

TEST(an_abandoned_save_leaves_only_the_old_file) {
    Save save;
    FileList list;
    scratch_write("file", "old");
    assert_true(files_save_begin(&save, "file", &problem));
    fputs("new", save.stream);
    files_save_abandon(&save);
    assert_true(scratch_holds("file", "old"));
    assert_true(files_list(".", "", &list, &problem));
    assert_int_equal(list.count, 1);
    free(list.names);
}

TEST(the_data_folder_is_made_or_its_failure_named) {
    char folder[PATH_SIZE];
    assert_true(data_folder_find("a b/\xc3\xa9/c/", folder, &problem));
    assert_false(files_missing("a b/\xc3\xa9/c"));
    scratch_write("plain", "");
    assert_false(data_folder_find("plain", folder, &problem));
    assert_non_null(strstr(problem.text, "plain: Not a directory"));
    assert_false(data_folder_find("", folder, &problem));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_save_follows_a_link_and_keeps_permissions),
        SCRATCH_TEST(a_read_only_file_is_not_replaced),
        SCRATCH_TEST(an_abandoned_save_leaves_only_the_old_file),
        SCRATCH_TEST(the_data_folder_is_made_or_its_failure_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
