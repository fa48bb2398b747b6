/* Draws a canvas without a window, as `--no-gl` would in a window of that size. */
#ifndef TOMBFALL_PLATFORM_SNAPSHOT_H
#define TOMBFALL_PLATFORM_SNAPSHOT_H

#include "view/canvas.h"

/* Fills width * height opaque pixels, row by row. */
bool snapshot_pixels(const Canvas *canvas, int width, int height, Color *pixels, Problem *problem);

bool snapshot_save_png(const Canvas *canvas, int width, int height, const char *path,
                       Problem *problem);

#endif
