#include "files/leftovers.h"

#include "files/files.h"
#include "files/os.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_PROCESS_DIGITS = 9 };

/* The length of NAME in a file called NAME.PROCESS.tmp, or 0 for any other file. */
static size_t target_length(const char *name, long *process) {
    const char *ending = strrchr(name, '.');
    if (ending == NULL || strcmp(ending, ".tmp") != 0) {
        return 0;
    }
    const char *digits = ending;
    while (digits > name && digits[-1] >= '0' && digits[-1] <= '9') {
        digits--;
    }
    if (digits == name || digits[-1] != '.' || digits == ending ||
        ending - digits > MAX_PROCESS_DIGITS) {
        return 0;
    }
    *process = strtol(digits, NULL, 10);
    return (size_t)(digits - 1 - name);
}

/* NAME must end with `wanted`, or be just that if `whole` is set. */
static void remove_matching(const char *folder, const char *wanted, bool whole) {
    DIR *stream = opendir(folder);
    if (stream == NULL) {
        return;
    }
    size_t wanted_length = strlen(wanted);
    for (const struct dirent *file; (file = readdir(stream)) != NULL;) {
        long process = 0;
        size_t length = target_length(file->d_name, &process);
        bool matches = length > 0 && (whole ? length == wanted_length : length >= wanted_length) &&
                       memcmp(file->d_name + length - wanted_length, wanted, wanted_length) == 0;
        if (matches && os_process_has_ended(process)) {
            char path[PATH_SIZE];
            snprintf(path, sizeof path, "%s/%s", folder, file->d_name);
            remove(path);
        }
    }
    closedir(stream);
}

void leftovers_remove_of(const char *path) {
    char folder[PATH_SIZE];
    const char *name = files_split_path(path, folder);
    remove_matching(folder, name, true);
}

void leftovers_remove_in(const char *folder, const char *ending) {
    remove_matching(folder, ending, false);
}
