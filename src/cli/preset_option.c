#include "cli/preset_option.h"

#include "platform/data_folder.h"
#include "sim/presets.h"
#include "store/saved_presets.h"

#include <stdlib.h>

enum { NAMES_SHOWN = 4 };

/* Goes on from the message that lists the built-in presets. */
static bool refuse_name(const SavedPresets *saved, const char *folder, Problem *problem) {
    if (saved->count == 0) {
        return problem_set(problem, "%s; no presets are saved in %s", problem->text, folder);
    }
    for (int i = 0; i < saved->count && i < NAMES_SHOWN; i++) {
        problem_write(problem, "%s%s '%s'", problem->text, i == 0 ? "; you have saved" : ",",
                      saved->presets[i].name);
    }
    return problem_set(problem, "%s%s", problem->text,
                       saved->count > NAMES_SHOWN ? " and more" : "");
}

static bool read_saved(const Args *args, SavedPresets *saved, Rules *rules, Problem *problem) {
    const char *name = args_text(args, "preset");
    const char *folder = args_text(args, "data-dir");
    char usual[PATH_SIZE];
    Problem no_folder;
    if (folder == NULL) {
        data_folder_find(NULL, usual, &no_folder);
        folder = usual;
    }
    if (!saved_presets_load(folder, saved, problem)) {
        return false;
    }
    int at = saved_presets_find_loosely(saved, name);
    if (at < 0) {
        return refuse_name(saved, folder, problem);
    }
    return saved_preset_rules(&saved->presets[at], &(Rules){0}, rules, problem);
}

bool preset_option_read(const Args *args, Rules *rules, Problem *problem) {
    int preset = PRESET_ARCADE;
    if (args_choice(args, "preset", PRESET_NAMES, &preset, problem)) {
        *rules = preset_rules((Preset)preset);
        return true;
    }
    SavedPresets *saved = malloc(sizeof *saved);
    bool ok = saved != NULL ? read_saved(args, saved, rules, problem)
                            : problem_set(problem, "out of memory");
    free(saved);
    return ok;
}
