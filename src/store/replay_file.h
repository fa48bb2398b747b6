/* Replays on disk. */
#ifndef TOMBFALL_STORE_REPLAY_FILE_H
#define TOMBFALL_STORE_REPLAY_FILE_H

#include "replay/replay_bytes.h"

/* As replay_decode; the caller ends with replay_free. The problem names the file. */
bool replay_file_load(const char *path, Replay *replay, Problem *problem);

/* The replay must be sealed. */
bool replay_file_save(const char *path, const Replay *replay, Problem *problem);

#endif
