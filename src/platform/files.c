#include "platform/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool read_stream(FILE *stream, size_t limit, char **bytes, size_t *size) {
    *bytes = NULL;
    *size = 0;
    for (size_t room = 1U << 16;; room *= 2) {
        room = room <= limit ? room : limit + 1;
        char *grown = realloc(*bytes, room + 1);
        if (grown == NULL) {
            return false;
        }
        *bytes = grown;
        *size += fread(*bytes + *size, 1, room - *size, stream);
        if (*size < room || *size > limit) {
            (*bytes)[*size] = '\0';
            return ferror(stream) == 0;
        }
    }
}

bool files_read(const char *path, size_t limit, char **bytes, size_t *size, Problem *problem) {
    bool is_stdin = strcmp(path, "-") == 0;
    const char *name = is_stdin ? "standard input" : path;
    FILE *stream = is_stdin ? stdin : fopen(path, "rb");
    if (stream == NULL) {
        return problem_set(problem, "cannot read %s: %s", name, strerror(errno));
    }
    bool ok = read_stream(stream, limit, bytes, size);
    if (!ok) {
        problem_write(problem, "cannot read %s: %s", name, strerror(errno));
    } else if (*size > limit) {
        ok = problem_set(problem, "%s is larger than the limit of %zu bytes", name, limit);
    }
    if (!is_stdin) {
        fclose(stream);
    }
    if (!ok) {
        free(*bytes);
        *bytes = NULL;
    }
    return ok;
}

bool files_save_begin(Save *save, const char *path, Problem *problem) {
    *save = (Save){.stream = stdout, .path = "standard output"};
    if (path == NULL || strcmp(path, "-") == 0) {
        return true;
    }
    if (strlen(path) >= sizeof save->path) {
        return problem_set(problem, "the path is too long: %s", path);
    }
    snprintf(save->path, sizeof save->path, "%s", path);
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        save->stream = fopen(path, "wb");
    } else {
        snprintf(save->temporary, sizeof save->temporary, "%s.%ld.tmp", path, (long)getpid());
        save->stream = fopen(save->temporary, "wb");
    }
    return save->stream != NULL ||
           problem_set(problem, "cannot write %s: %s", path, strerror(errno));
}

bool files_save_commit(Save *save, Problem *problem) {
    bool renames = save->temporary[0] != '\0';
    bool ok = fflush(save->stream) == 0 && ferror(save->stream) == 0 &&
              (!renames || fsync(fileno(save->stream)) == 0);
    if (ok && save->stream != stdout) {
        ok = fclose(save->stream) == 0;
        save->stream = NULL;
    }
    if (ok && (!renames || rename(save->temporary, save->path) == 0)) {
        return true;
    }
    problem_write(problem, "cannot write %s: %s", save->path, strerror(errno));
    files_save_abandon(save);
    return false;
}

void files_save_abandon(Save *save) {
    if (save->stream != NULL && save->stream != stdout) {
        fclose(save->stream);
    }
    save->stream = NULL;
    if (save->temporary[0] != '\0') {
        remove(save->temporary);
    }
}

bool files_save(const char *path, const void *bytes, size_t size, Problem *problem) {
    Save save;
    if (!files_save_begin(&save, path, problem)) {
        return false;
    }
    fwrite(bytes, 1, size, save.stream);
    return files_save_commit(&save, problem);
}
