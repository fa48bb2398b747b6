#undef _XOPEN_SOURCE
#define _XOPEN_SOURCE 700 /* NOLINT: nftw needs it */

#include "support/scratch.h"

#include "files/files.h"
#include "support/unit.h"

#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NOBODY = 65534 };

int scratch_enter(void **state) {
    char *folder = strdup("/tmp/tombfall-test-XXXXXX");
    *state = folder;
    return folder != NULL && mkdtemp(folder) != NULL && chmod(folder, 0755) == 0 ? chdir(folder)
                                                                                 : -1;
}

static int remove_one(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int scratch_leave(void **state) {
    int result = chdir("/") | nftw(*state, remove_one, 8, FTW_DEPTH | FTW_PHYS);
    free(*state);
    return result;
}

void scratch_write(const char *path, const char *text) {
    FILE *stream = fopen(path, "wb");
    assert_non_null(stream);
    fputs(text, stream);
    assert_int_equal(fclose(stream), 0);
}

bool scratch_holds(const char *path, const char *text) {
    char *bytes = NULL;
    size_t size;
    Problem problem;
    bool same = files_read(path, 1 << 20, &bytes, &size, &problem) && strcmp(bytes, text) == 0;
    free(bytes);
    return same;
}

bool scratch_unprivileged(bool (*function)(void)) {
    pid_t child = fork();
    if (child == 0) {
        _exit((getuid() != 0 || setuid(NOBODY) == 0) && function() ? 0 : 1);
    }
    int status;
    return waitpid(child, &status, 0) == child && status == 0;
}
