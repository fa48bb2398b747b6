/* Draws a canvas into memory, for a window that has no graphics card behind it.
 *
 * It gives the same picture as SDL's software renderer, several times faster, because it knows that
 * the picture is enlarged: most rows of pixels repeat the row above, and are copied, not drawn. */
#ifndef TOMBFALL_PLATFORM_RASTER_H
#define TOMBFALL_PLATFORM_RASTER_H

#include "view/canvas.h"

#include <SDL.h>

/* Whether the surface has 32-bit pixels, with red, green and blue in the usual order. */
bool raster_suits(const SDL_Surface *surface);

/* Fills the whole surface, bars included. */
void raster_draw(const Canvas *canvas, SDL_Surface *surface);

#endif
