#include "online/outbox.h"

#include "files/leftovers.h"
#include "replay/replay_bytes.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

static void path_of(const char *folder, const char *name, char path[PATH_SIZE]) {
    snprintf(path, PATH_SIZE, "%s/unsent%s%s", folder, *name != '\0' ? "/" : "", name);
}

static void ending_of(const char *address, FileName ending) {
    snprintf(ending, sizeof(FileName), "-to-%08lx" REPLAY_EXTENSION,
             crc32_z(0, (const Bytef *)address, strlen(address)));
}

bool outbox_add(const char *folder, const char *address, const void *bytes, size_t size,
                FileName name, Problem *problem) {
    char path[PATH_SIZE];
    FileName ending;
    ending_of(address, ending);
    /* A replay ends with its own CRC, so the CRC of all of it is the same for every replay. */
    snprintf(name, sizeof(FileName), "%08lx%08lx%s", crc32_z(0, bytes, size / 2),
             adler32_z(1, bytes, size), ending);
    path_of(folder, "", path);
    if (!files_make_folder(path, problem)) {
        return false;
    }
    leftovers_remove_in(path, ""); /* each name is used once, so no later save would remove them */
    path_of(folder, name, path);
    return files_save(path, bytes, size, problem);
}

int outbox_list(const char *folder, const char *address, const char *except, FileName first) {
    char path[PATH_SIZE];
    FileName ending;
    FileList list = {0};
    Problem problem;
    path_of(folder, "", path);
    ending_of(address, ending);
    int count = 0;
    bool listed = files_list(path, ending, &list, &problem);
    for (size_t i = 0; listed && i < list.count; i++) {
        if (strcmp(list.names[i], except) != 0 && count++ == 0) {
            memcpy(first, list.names[i], sizeof(FileName));
        }
    }
    free(list.names);
    return count;
}

bool outbox_read(const char *folder, const char *name, char **bytes, size_t *size,
                 Problem *problem) {
    char path[PATH_SIZE];
    path_of(folder, name, path);
    return files_read(path, REPLAY_MAX_BYTES, bytes, size, problem);
}

bool outbox_remove(const char *folder, const char *name) {
    char path[PATH_SIZE];
    path_of(folder, name, path);
    return remove(path) == 0 || files_missing(path);
}
