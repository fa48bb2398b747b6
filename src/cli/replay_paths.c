#include "cli/replay_paths.h"

#include "files/files.h"
#include "files/os.h"
#include "store/replay_file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static bool add_file(ReplayPaths *paths, const char *path, bool found, Problem *problem) {
    if (paths->count == REPLAY_PATHS_MAX) {
        return problem_set(problem, "there are more than %d replays", REPLAY_PATHS_MAX);
    }
    if (paths->count == paths->room) {
        int room = 2 * paths->room + 64;
        ReplayPath *grown = realloc(paths->list, (size_t)room * sizeof *grown);
        if (grown == NULL) {
            return problem_set(problem, "out of memory");
        }
        paths->list = grown;
        paths->room = room;
    }
    paths->list[paths->count] = (ReplayPath){strdup(path), found};
    return paths->list[paths->count++].path != NULL || problem_set(problem, "out of memory");
}

/* A subfolder that cannot be listed is added as a file, so that it is reported like one. */
static bool add_folder(ReplayPaths *paths, const char *folder, bool found, Problem *problem) {
    FileList names;
    bool ok = files_list(folder, "", &names, problem);
    if (!ok) {
        free(names.names);
        return found && add_file(paths, folder, true, problem);
    }
    const char *joint = strchr(OS_SEPARATORS, folder[strlen(folder) - 1]) != NULL ? "" : "/";
    for (size_t i = 0; ok && i < names.count; i++) {
        char path[PATH_SIZE];
        snprintf(path, sizeof path, "%s%s%s", folder, joint, names.names[i]);
        if (is_folder(path) && strlen(path) + 1 < sizeof path) {
            ok = os_is_link(path) || add_folder(paths, path, true, problem);
        } else if (replay_file_has_ending(names.names[i])) {
            ok = add_file(paths, path, true, problem);
        }
    }
    free(names.names);
    return ok;
}

bool replay_paths_collect(const Args *args, ReplayPaths *paths, Problem *problem) {
    *paths = (ReplayPaths){0};
    for (int i = 0; i < args->operand_count; i++) {
        const char *operand = args->operands[i];
        bool folder = is_folder(operand);
        paths->has_folder |= folder;
        if (!(folder ? add_folder : add_file)(paths, operand, false, problem)) {
            return false;
        }
    }
    return paths->count > 0 || problem_set(problem, "the directory %s holds no replays (%s files)",
                                           args->operand, REPLAY_EXTENSION);
}

bool replay_paths_load(const ReplayPath *path, Replay *replay, Problem *problem) {
    struct stat status;
    if (path->found && stat(path->path, &status) == 0 && !S_ISREG(status.st_mode) &&
        !S_ISDIR(status.st_mode)) {
        *replay = (Replay){0};
        return problem_set(problem, "%s is not an ordinary file", path->path);
    }
    return replay_file_load(path->path, replay, problem);
}

void replay_paths_free(ReplayPaths *paths) {
    for (int i = 0; i < paths->count; i++) {
        free(paths->list[i].path);
    }
    free(paths->list);
    *paths = (ReplayPaths){0};
}
