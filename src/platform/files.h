/* Reading and saving files. Paths are UTF-8.
 *
 * A save goes to a temporary file beside its target, which is flushed to disk and then renamed over
 * it, so a crash or a full disk leaves the old file whole. */
#ifndef TOMBFALL_PLATFORM_FILES_H
#define TOMBFALL_PLATFORM_FILES_H

#include "format/problem.h"

#include <stddef.h>
#include <stdio.h>

enum { PATH_SIZE = 4096 };

/* Reads a whole file, or standard input for "-", and refuses one of more than `limit` bytes. The
 * caller frees `*bytes`, which has a NUL after its `*size` bytes. */
bool files_read(const char *path, size_t limit, char **bytes, size_t *size, Problem *problem);

typedef struct {
    FILE *stream;
    char path[PATH_SIZE];
    char temporary[PATH_SIZE + 32]; /* empty when the target is written directly */
} Save;

/* NULL or "-" is standard output. Devices and pipes are written directly. */
bool files_save_begin(Save *save, const char *path, Problem *problem);

/* Closes the stream, and fails if any write to it did. */
bool files_save_commit(Save *save, Problem *problem);
void files_save_abandon(Save *save);

bool files_save(const char *path, const void *bytes, size_t size, Problem *problem);

/* The folder for settings, records and replays: `chosen` (--data-dir), or the user's own if that is
 * NULL. It is made if need be. On failure `folder` is still set: reading from it finds nothing, and
 * saving to it fails with a problem. */
bool files_data_folder(const char *chosen, char folder[PATH_SIZE], Problem *problem);

#endif
