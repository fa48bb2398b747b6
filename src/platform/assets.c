#include "platform/assets.h"

#include <SDL.h>

static bool exists(const char *path) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    if (file) {
        SDL_RWclose(file);
    }
    return file != NULL;
}

bool assets_find(const char *name, char path[PATH_SIZE], Problem *problem) {
    char *base = SDL_GetBasePath();
    if (!base) {
        return problem_set(problem, "cannot find %s: %s", name, SDL_GetError());
    }
    snprintf(path, PATH_SIZE, "%s%s", base, name);
    bool found = exists(path);
    if (!found) {
        snprintf(path, PATH_SIZE, "%s../share/tombfall/%s", base, name);
        found = exists(path);
    }
    if (!found) {
        problem_write(problem, "cannot find %s in %s or in %s../share/tombfall/", name, base, base);
    }
    SDL_free(base);
    return found;
}
