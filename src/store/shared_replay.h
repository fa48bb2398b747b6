/* Copies of replays that the player means to send to someone. They go in the data folder's
 * shared/, under names that say whose run it is and how it went. */
#ifndef TOMBFALL_STORE_SHARED_REPLAY_H
#define TOMBFALL_STORE_SHARED_REPLAY_H

#include "files/files.h"
#include "replay/replay.h"

/* The replay must be sealed. Writes where it went into `path`. */
bool shared_replay_save(const char *folder, const Replay *replay, char path[PATH_SIZE],
                        Problem *problem);

#endif
