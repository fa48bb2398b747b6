/* The presets that a player has named and saved: presets.json in the data folder.
 *
 *     {"version": 1, "presets": [{"name": "Dark and wide", "code": "..."}]}
 *
 * A code is kept as text, so one from a newer Tombfall is still there after a save. */
#ifndef TOMBFALL_FORMAT_SHELF_H
#define TOMBFALL_FORMAT_SHELF_H

#include "format/code.h"

enum { SHELF_MAX_PRESETS = 500, SHELF_NAME_SIZE = 64, SHELF_FILE_LIMIT = 1 << 20 };

typedef struct {
    char name[SHELF_NAME_SIZE]; /* UTF-8, and not empty */
    char code[CODE_SIZE];
} SavedPreset;

typedef struct {
    int count;
    SavedPreset presets[SHELF_MAX_PRESETS]; /* the last one saved comes first */
} Shelf;

bool shelf_parse(const char *bytes, size_t size, Shelf *shelf, Problem *problem);

/* Text to free(), or NULL for lack of memory. */
char *shelf_write(const Shelf *shelf);

/* The index of the preset of that name, or -1. */
int shelf_find(const Shelf *shelf, const char *name);

/* Takes the place of any preset of that name. */
bool shelf_put(Shelf *shelf, const char *name, const Rules *rules, Problem *problem);

/* Does nothing if there is no such preset. */
void shelf_remove(Shelf *shelf, const char *name);

#endif
