#include "platform/assets.h"

#include <SDL.h>
#include <stdlib.h>

enum { ASSET_LIMIT = 16 << 20 };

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

bool assets_read(const char *name, char **bytes, size_t *size, Problem *problem) {
    char path[PATH_SIZE];
    return assets_find(name, path, problem) && files_read(path, ASSET_LIMIT, bytes, size, problem);
}

/* Adds a sprite's frames to the atlas. SPRITE_COUNT stands for the big font. */
static bool load_part(Atlas *atlas, Sprite sprite, Problem *problem) {
    char name[64] = "assets/fonts/PressStart2P.ttf";
    if (sprite < SPRITE_COUNT) {
        snprintf(name, sizeof name, "assets/sprites/%s.png", SHEETS[sprite].name);
    }
    char path[PATH_SIZE];
    char *bytes = NULL;
    size_t size = 0;
    if (!assets_find(name, path, problem) ||
        !files_read(path, ASSET_LIMIT, &bytes, &size, problem)) {
        return false;
    }
    bool added = sprite < SPRITE_COUNT ? atlas_add_sheet(atlas, sprite, bytes, size, problem)
                                       : atlas_add_font(atlas, bytes, size, problem);
    free(bytes);
    return added || problem_set(problem, "%s: %s", path, problem->text);
}

Atlas *assets_load_atlas(Problem *problem) {
    Atlas *atlas = atlas_create(problem);
    for (int part = 0; atlas && part <= SPRITE_COUNT; part++) {
        if (!load_part(atlas, (Sprite)part, problem)) {
            atlas_free(atlas);
            return NULL;
        }
    }
    return atlas;
}
