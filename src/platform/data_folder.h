/* Where the player's settings, records and replays are kept. */
#ifndef TOMBFALL_PLATFORM_DATA_FOLDER_H
#define TOMBFALL_PLATFORM_DATA_FOLDER_H

#include "files/files.h"

/* The folder for settings, records and replays: `chosen` (--data-dir), or the user's own if that is
 * NULL. It is made if need be. On failure `folder` is still set: reading from it finds nothing, and
 * saving to it fails with a problem. */
bool data_folder_find(const char *chosen, char folder[PATH_SIZE], Problem *problem);

#endif
