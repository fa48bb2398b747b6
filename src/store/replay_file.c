#include "store/replay_file.h"

#include "files/files.h"

#include <stdlib.h>

bool replay_file_load(const char *path, Replay *replay, Problem *problem) {
    char *bytes;
    size_t size;
    *replay = (Replay){0};
    if (!files_read(path, REPLAY_MAX_BYTES, &bytes, &size, problem)) {
        return false;
    }
    bool ok = replay_decode((const uint8_t *)bytes, size, replay, problem);
    free(bytes);
    return ok || problem_set(problem, "%s: %s", path, problem->text);
}

bool replay_file_save(const char *path, const Replay *replay, Problem *problem) {
    uint8_t *bytes;
    size_t size;
    if (!replay_encode(replay, &bytes, &size, problem)) {
        return false;
    }
    bool ok = files_save(path, bytes, size, problem);
    free(bytes);
    return ok;
}
