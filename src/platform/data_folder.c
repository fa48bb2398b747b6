#include "platform/data_folder.h"

#include "files/os.h"

#include <SDL.h>
#include <string.h>

/* The XDG specification says that an empty variable counts as unset. SDL would use it as it is, and
 * look for the data in the root folder. */
static void mend_empty_variable(void) {
    const char *data_home = SDL_getenv("XDG_DATA_HOME");
    const char *home = SDL_getenv("HOME");
    if (data_home != NULL && *data_home == '\0' && home != NULL) {
        char usual[PATH_SIZE];
        snprintf(usual, sizeof usual, "%s/.local/share", home);
        SDL_setenv("XDG_DATA_HOME", usual, 1);
    }
}

bool data_folder_find(const char *chosen, char folder[PATH_SIZE], Problem *problem) {
    snprintf(folder, PATH_SIZE, "%s", OS_NOWHERE);
    if (chosen == NULL) {
        mend_empty_variable();
        char *usual = SDL_GetPrefPath("", "tombfall");
        if (usual == NULL) {
            return problem_set(problem, "there is no data folder (%s); name one with --data-dir",
                               SDL_GetError());
        }
        /* Drops the last slash. */
        snprintf(folder, PATH_SIZE, "%.*s", (int)strlen(usual) - 1, usual);
        SDL_free(usual);
        return true;
    }
    if (*chosen == '\0' || strlen(chosen) > PATH_SIZE - 2 * sizeof(FileName)) {
        return problem_set(problem, "the data folder's name is %s", *chosen ? "too long" : "empty");
    }
    snprintf(folder, PATH_SIZE, "%s", chosen);
    return files_make_folder(folder, problem);
}
