/* A save that is killed leaves its temporary file, NAME.PROCESS.tmp, behind. This removes those
 * whose process has ended, and never one that another process is still writing. */
#ifndef TOMBFALL_FILES_LEFTOVERS_H
#define TOMBFALL_FILES_LEFTOVERS_H

/* Removes the leftovers of saves to one path. */
void leftovers_remove_of(const char *path);

/* Removes the leftovers in a folder whose NAME has this ending, such as ".json". */
void leftovers_remove_in(const char *folder, const char *ending);

#endif
