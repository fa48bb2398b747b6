/* The replay files that a command's operands name.
 *
 * A file stands for itself. A folder stands for every .tfr in it and in its subfolders, in order of
 * name. Hidden names are passed over, and so are links to folders, which could form a loop. */
#ifndef TOMBFALL_CLI_REPLAY_PATHS_H
#define TOMBFALL_CLI_REPLAY_PATHS_H

#include "cli/args.h"
#include "replay/replay.h"

enum { REPLAY_PATHS_MAX = 100000 };

typedef struct {
    char *path;
    bool found; /* it was found in a folder, and not named by the user */
} ReplayPath;

typedef struct {
    ReplayPath *list;
    int count, room;
    bool has_folder;
} ReplayPaths;

/* Fails if there are none. End with replay_paths_free, also after a failure. */
bool replay_paths_collect(const Args *args, ReplayPaths *paths, Problem *problem);

/* As replay_file_load, but it refuses a pipe or a device that was found in a folder, since reading
 * one could wait for ever. */
bool replay_paths_load(const ReplayPath *path, Replay *replay, Problem *problem);

void replay_paths_free(ReplayPaths *paths);

#endif
