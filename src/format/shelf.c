#include "format/shelf.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 1 };

static bool set_name(SavedPreset *preset, const char *name, Problem *problem) {
    json_t *text = json_string(name); /* NULL unless it is UTF-8 */
    bool valid = text != NULL && name[0] != '\0' && strlen(name) < SHELF_NAME_SIZE;
    json_decref(text);
    snprintf(preset->name, sizeof preset->name, "%s", name);
    return valid ||
           problem_set(problem, "a preset needs a name of 1 to %d bytes", SHELF_NAME_SIZE - 1);
}

static bool read_presets(json_t *root, Shelf *shelf, Problem *problem) {
    json_int_t version = json_integer_value(json_object_get(root, "version"));
    json_t *list = json_object_get(root, "presets");
    if (version > VERSION) {
        return problem_set(problem, "it is from a newer version of Tombfall");
    }
    if (version != VERSION || !json_is_array(list)) {
        return problem_set(problem, "it is not a list of presets");
    }
    if (json_array_size(list) > SHELF_MAX_PRESETS) {
        return problem_set(problem, "it has more than %d presets", SHELF_MAX_PRESETS);
    }
    for (; (size_t)shelf->count < json_array_size(list); shelf->count++) {
        SavedPreset *preset = &shelf->presets[shelf->count];
        const char *name = NULL;
        const char *code = NULL;
        if (json_unpack(json_array_get(list, (size_t)shelf->count), "{ss ss}", "name", &name,
                        "code", &code) != 0 ||
            strlen(code) >= CODE_SIZE) {
            return problem_set(problem, "preset %d needs a name and a code", shelf->count + 1);
        }
        if (!set_name(preset, name, problem)) {
            return false;
        }
        snprintf(preset->code, sizeof preset->code, "%s", code);
    }
    return true;
}

bool shelf_parse(const char *bytes, size_t size, Shelf *shelf, Problem *problem) {
    size_t bom = size >= 3 && memcmp(bytes, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    json_error_t error;
    json_t *root = json_loadb(bytes + bom, size - bom, 0, &error);
    shelf->count = 0;
    bool ok = root != NULL ? read_presets(root, shelf, problem)
                           : problem_set(problem, "line %d: %s", error.line, error.text);
    json_decref(root);
    return ok;
}

char *shelf_write(const Shelf *shelf) {
    json_t *list = json_array();
    bool whole = true;
    for (int i = 0; i < shelf->count; i++) {
        const SavedPreset *preset = &shelf->presets[i];
        json_t *item = json_pack("{ss ss}", "name", preset->name, "code", preset->code);
        whole &= json_array_append_new(list, item) == 0;
    }
    json_t *root = json_pack("{si so}", "version", VERSION, "presets", list);
    char *text = whole ? json_dumps(root, JSON_INDENT(2)) : NULL;
    json_decref(root);
    return text;
}

int shelf_find(const Shelf *shelf, const char *name) {
    int at = shelf->count - 1;
    while (at >= 0 && strcmp(shelf->presets[at].name, name) != 0) {
        at--;
    }
    return at;
}

bool shelf_put(Shelf *shelf, const char *name, const Rules *rules, Problem *problem) {
    SavedPreset preset;
    if (!set_name(&preset, name, problem)) {
        return false;
    }
    code_write(rules, preset.code);
    shelf_remove(shelf, name);
    if (shelf->count == SHELF_MAX_PRESETS) {
        return problem_set(problem, "there is room for %d presets: delete one first",
                           SHELF_MAX_PRESETS);
    }
    memmove(&shelf->presets[1], shelf->presets, (size_t)shelf->count++ * sizeof preset);
    shelf->presets[0] = preset;
    return true;
}

void shelf_remove(Shelf *shelf, const char *name) {
    int at = shelf_find(shelf, name);
    if (at >= 0) {
        memmove(&shelf->presets[at], &shelf->presets[at + 1],
                (size_t)(--shelf->count - at) * sizeof(SavedPreset));
    }
}
