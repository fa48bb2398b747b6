/* The presets that a player has named and saved: presets.json in the data folder.
 *
 *     {"version": 1, "presets": [{"name": "Dark and wide", "code": "..."}]}
 *
 * A code is kept as text, so one from a newer Tombfall is still there after a save. */
#ifndef TOMBFALL_STORE_SAVED_PRESETS_H
#define TOMBFALL_STORE_SAVED_PRESETS_H

#include "replay/code.h"

enum { SAVED_PRESETS_MAX = 500, SAVED_PRESETS_NAME_SIZE = 64, SAVED_PRESETS_FILE_LIMIT = 1 << 20 };

typedef struct {
    char name[SAVED_PRESETS_NAME_SIZE]; /* UTF-8, and not empty */
    char code[CODE_SIZE];
} SavedPreset;

typedef struct {
    int count;
    SavedPreset presets[SAVED_PRESETS_MAX]; /* the last one saved comes first */
} SavedPresets;

bool saved_presets_parse(const char *bytes, size_t size, SavedPresets *preset_list,
                         Problem *problem);

/* Returns text that the caller frees, or NULL for lack of memory. */
char *saved_presets_write(const SavedPresets *preset_list);

/* The index of the preset of that name, or -1. */
int saved_presets_find(const SavedPresets *preset_list, const char *name);

/* The same; but if no name matches exactly, one that differs only in ASCII letter case will do. */
int saved_presets_find_loosely(const SavedPresets *preset_list, const char *name);

/* Like preset_for_run: the preset's rules, with the seed, mode, distance and party of `run`. */
bool saved_preset_rules(const SavedPreset *preset, const Rules *run, Rules *rules,
                        Problem *problem);

/* The index of the first preset that these rules are, whatever their seed, mode and party; or -1.
 */
int saved_presets_match(const SavedPresets *preset_list, const Rules *rules);

/* Takes the place of any preset of that name. */
bool saved_presets_put(SavedPresets *preset_list, const char *name, const Rules *rules,
                       Problem *problem);

/* Does nothing if there is no such preset. */
void saved_presets_remove(SavedPresets *preset_list, const char *name);

/* Reads the file in a data folder. If there is none, the list is empty. */
bool saved_presets_load(const char *folder, SavedPresets *preset_list, Problem *problem);

/* Saves the rules under that name, or deletes the preset if `rules` is NULL. It reads the file
 * afresh, so two windows keep each other's presets, and never writes one that it cannot read. */
bool saved_presets_change(const char *folder, const char *name, const Rules *rules,
                          Problem *problem);

#endif
