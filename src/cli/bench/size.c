/* The size of the program and the files that it loads. */
#include "cli/bench/results.h"

#include "platform/assets.h"

#include <SDL.h>
#include <stdlib.h>
#include <sys/stat.h>

#ifdef _WIN32
#define PROGRAM "tombfall.exe"
#else
#define PROGRAM "tombfall"
#endif

static int64_t tree_size(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    if (!S_ISDIR(status.st_mode)) {
        return status.st_size;
    }
    int64_t size = 0;
    FileList list;
    Problem unreadable;
    bool listed = files_list(path, "", &list, &unreadable);
    for (size_t i = 0; listed && i < list.count; i++) {
        char inner[PATH_SIZE];
        snprintf(inner, sizeof inner, "%s/%s", path, list.names[i]);
        size += list.names[i][0] != '.' ? tree_size(inner) : 0;
    }
    free(list.names);
    return size;
}

bool bench_size(Results *results, Problem *problem) {
    char font[PATH_SIZE];
    if (!assets_find("assets/fonts/PressStart2P.ttf", font, problem)) {
        return false;
    }
    char *base = SDL_GetBasePath();
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s" PROGRAM, base);
    SDL_free(base);
    int64_t size = tree_size(path);

    *SDL_strrchr(font, '/') = '\0';
    snprintf(path, sizeof path, "%s/..", font);
    size += tree_size(path);
    snprintf(path, sizeof path, "%s/../../shaders", font);
    size += tree_size(path);
    results_add(results, "installed_size", (double)size / 1e6, "MB");
    return true;
}
