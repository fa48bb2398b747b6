#include "platform/snapshot.h"

#include "files/files.h"
#include "platform/painter.h"

#include <png.h>
#include <stdlib.h>

bool snapshot_pixels(const Canvas *canvas, int width, int height, Color *pixels, Problem *problem) {
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer *renderer = surface ? SDL_CreateSoftwareRenderer(surface) : NULL;
    SDL_Texture *atlas = renderer ? painter_upload(renderer, canvas->atlas) : NULL;
    if (atlas) {
        painter_draw(renderer, atlas, canvas);
    }
    bool drawn = (atlas && SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGBA32, pixels,
                                                width * (int)sizeof *pixels) == 0) ||
                 problem_set(problem, "cannot draw the picture: %s", SDL_GetError());
    if (renderer) {
        SDL_DestroyRenderer(renderer);
    }
    SDL_FreeSurface(surface);
    return drawn;
}

static bool write_png(const Color *pixels, int width, int height, const char *path,
                      Problem *problem) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = PNG_FORMAT_RGBA};
    Save save;
    if (!files_save_begin(&save, path, problem)) {
        return false;
    }
    /* If a write fails, the commit reports the cause. */
    if (!png_image_write_to_stdio(&image, save.stream, 0, pixels, 0, NULL) &&
        ferror(save.stream) == 0) {
        files_save_abandon(&save);
        return problem_set(problem, "cannot write %s: %s", path, image.message);
    }
    return files_save_commit(&save, problem);
}

bool snapshot_save_png(const Canvas *canvas, int width, int height, const char *path,
                       Problem *problem) {
    Color *pixels = malloc((size_t)width * (size_t)height * sizeof *pixels);
    if (!pixels) {
        return problem_set(problem, "out of memory");
    }
    bool saved = snapshot_pixels(canvas, width, height, pixels, problem) &&
                 write_png(pixels, width, height, path, problem);
    free(pixels);
    return saved;
}
