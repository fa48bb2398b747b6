/* Draws a canvas with an SDL_Renderer: the path without OpenGL, in a window or out of one. */
#ifndef TOMBFALL_PLATFORM_PAINTER_H
#define TOMBFALL_PLATFORM_PAINTER_H

#include "view/canvas.h"

#include <SDL.h>

/* NULL on failure; see SDL_GetError. */
SDL_Texture *painter_upload(SDL_Renderer *renderer, const Atlas *atlas);

/* Fills the whole output, bars included. */
void painter_draw(SDL_Renderer *renderer, SDL_Texture *atlas, const Canvas *canvas);

#endif
