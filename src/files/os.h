/* The file calls that differ between POSIX and Windows. On failure each sets errno. */
#ifndef TOMBFALL_FILES_OS_H
#define TOMBFALL_FILES_OS_H

#include <stdbool.h>
#include <stdio.h>

/* OS_NOWHERE is a folder that can hold nothing. */
#ifdef _WIN32
#define OS_SEPARATORS "/\\"
#define OS_NOWHERE "NUL"
#else
#define OS_SEPARATORS "/"
#define OS_NOWHERE "/dev/null"
#endif

bool os_make_folder(const char *path);

/* Waits until a flushed stream is on the disk. */
bool os_sync(FILE *stream);

/* Renames in one step, over any file that is there. */
bool os_replace(const char *from, const char *to);

/* The path of an existing file, with symbolic links followed; the caller frees it. NULL on failure.
 */
char *os_real_path(const char *path);

bool os_is_link(const char *path);

/* Waits for sole use of an open file. Closing it, or the end of the process, lets go. */
bool os_lock(FILE *stream);

#endif
