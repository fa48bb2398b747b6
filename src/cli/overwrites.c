#include "cli/overwrites.h"

#include "files/files.h"
#include "files/os.h"

#include <stdlib.h>
#include <string.h>

/* Every option, of any command, that names a file to write. */
static const char *const OUTPUTS[] = {"output", "record", "events", "lss"};

static bool names_file(const Option *option) {
    return option->value != NULL &&
           (strstr(option->value, "FILE") != NULL || strcmp(option->value, "TABLE") == 0);
}

static bool is_output(const Option *option) {
    for (size_t i = 0; i < sizeof OUTPUTS / sizeof *OUTPUTS; i++) {
        if (strcmp(option->name, OUTPUTS[i]) == 0) {
            return names_file(option);
        }
    }
    return false;
}

/* Two outputs may not exist yet. They are one file if they have one name in one folder. */
static bool will_be_same(const char *first, const char *second) {
    char folders[2][PATH_SIZE];
    if (!files_missing(first) ||
        strcmp(files_split_path(first, folders[0]), files_split_path(second, folders[1])) != 0) {
        return false;
    }
    char *real[2] = {os_real_path(folders[0]), os_real_path(folders[1])};
    bool same = real[0] != NULL && real[1] != NULL && strcmp(real[0], real[1]) == 0;
    free(real[0]);
    free(real[1]);
    return same;
}

static bool check_output(const Args *args, int index, Problem *problem) {
    const char *name = args->options[index]->name;
    const char *path = args->values[index];
    if (args->operand != NULL && os_same_file(args->operand, path)) {
        return problem_set(problem, "--%s would overwrite its input, %s; name another file", name,
                           path);
    }
    for (int given = 0; given < args->given_count; given++) {
        int i = args->given[given].option;
        const Option *other = args->options[i];
        const char *value = args->given[given].value;
        bool writes = is_output(other);
        if (i == index || !names_file(other) || (writes && strcmp(value, "-") == 0)) {
            continue;
        }
        if (os_same_file(value, path) || (writes && will_be_same(value, path))) {
            return problem_set(problem, "--%s would overwrite the file of --%s, %s; name another",
                               name, other->name, path);
        }
    }
    return true;
}

bool overwrites_check(const Args *args, Problem *problem) {
    for (int i = 0; i < args->count; i++) {
        if (args->values[i] != NULL && is_output(args->options[i]) &&
            strcmp(args->values[i], "-") != 0 && !check_output(args, i, problem)) {
            return false;
        }
    }
    return true;
}
