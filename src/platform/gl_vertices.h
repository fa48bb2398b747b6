/* A canvas as triangles for OpenGL. Building them needs no OpenGL, so `bench` can time it. */
#ifndef TOMBFALL_PLATFORM_GL_VERTICES_H
#define TOMBFALL_PLATFORM_GL_VERTICES_H

#include "view/canvas.h"

#include <SDL.h>

enum { QUAD_CORNERS = 6 }; /* two triangles */

/* Effects are drawn with these quads, which follow the canvas's own. */
enum { QUAD_MAZE, QUAD_PICTURE, EXTRA_QUADS };

typedef struct {
    float place[2]; /* 0 to 1 across the picture */
    float texel[2];
    Box from;
    Color color; /* premultiplied, so that alpha 0 adds light */
} Vertex;

typedef struct {
    int count;
    Vertex list[(CANVAS_MAX_QUADS + EXTRA_QUADS) * QUAD_CORNERS];
} Vertices;

/* Edges are rounded to the pixels of a viewport of that size. */
void gl_vertices_build(Vertices *vertices, const Canvas *canvas, SDL_Rect viewport);

Color gl_vertices_premultiply(Color color);

#endif
