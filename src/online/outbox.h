/* Runs that a server has not answered for yet, as replay files in unsent/ in the data folder.
 *
 * A file's name says which server it is for. Sending one twice is harmless, so two copies of the
 * game may share the folder. */
#ifndef TOMBFALL_ONLINE_OUTBOX_H
#define TOMBFALL_ONLINE_OUTBOX_H

#include "files/files.h"

bool outbox_add(const char *folder, const char *address, const void *bytes, size_t size,
                FileName name, Problem *problem);

/* Counts the server's runs apart from `except`, and names the first of them in `first`. */
int outbox_list(const char *folder, const char *address, const char *except, FileName first);

/* The caller frees `*bytes`. */
bool outbox_read(const char *folder, const char *name, char **bytes, size_t *size,
                 Problem *problem);

/* Returns whether it is gone. */
bool outbox_remove(const char *folder, const char *name);

#endif
