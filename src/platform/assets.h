/* Finds the files that come with the program, wherever it is started from.
 *
 * assets/ and shaders/ are beside the program in a build tree or a zip, and in ../share/tombfall
 * from it once installed. */
#ifndef TOMBFALL_PLATFORM_ASSETS_H
#define TOMBFALL_PLATFORM_ASSETS_H

#include "files/files.h"
#include "view/atlas.h"

/* `name` is such as "assets/sounds/step.wav". A failure names it, and where it was looked for. */
bool assets_find(const char *name, char path[PATH_SIZE], Problem *problem);

/* Finds and reads one, of up to 16 MB. The caller frees `*bytes`, which ends with an extra NUL. */
bool assets_read(const char *name, char **bytes, size_t *size, Problem *problem);

/* The sprites and fonts, for canvas_begin; NULL on failure. Needs no display and no SDL_Init. The
 * caller frees it with atlas_free. */
Atlas *assets_load_atlas(Problem *problem);

#endif
