/* Draws a canvas with OpenGL 3.3 or WebGL 2, at the window's own resolution, through the files in
 * shaders/.
 *
 * The order is: the maze, the torch, what moves, bloom, the panels and menus, the CRT. */
#ifndef TOMBFALL_PLATFORM_GL_PAINTER_H
#define TOMBFALL_PLATFORM_GL_PAINTER_H

#include "view/canvas.h"

#include <SDL.h>

typedef struct GlPainter GlPainter;

/* Makes a context for an SDL_WINDOW_OPENGL window; NULL on failure. An effect whose shader does not
 * compile is reported on stderr, and left out. */
GlPainter *gl_painter_open(SDL_Window *window, const Atlas *atlas, Problem *problem);
void gl_painter_close(GlPainter *painter);

/* Makes the programs and textures again, in a context that was lost and has come back empty. */
bool gl_painter_fill_context(GlPainter *painter, const Atlas *atlas, Problem *problem);

bool gl_painter_has_shader(const GlPainter *painter, Shader shader);

/* Fills the back buffer, of that size, bars included. */
void gl_painter_draw(GlPainter *painter, const Canvas *canvas, int width, int height);

#endif
