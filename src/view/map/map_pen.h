/* What a map is drawn with. One pen draws on a Canvas, for the game and for PNG files, and one
 * writes SVG. Coordinates are logical pixels. */
#ifndef TOMBFALL_VIEW_MAP_MAP_PEN_H
#define TOMBFALL_VIEW_MAP_MAP_PEN_H

#include "sim/row_reader.h"
#include "view/canvas.h"

#include <stdio.h>

/* The marks that are not things of the world. */
typedef enum { SIGN_START, SIGN_DIG, SIGN_DEATH, SIGN_COUNT } Sign;

enum { PEN_LETTER_WIDTH = 6 }; /* No letter of ASCII is wider. */

typedef struct MapPen MapPen;

struct MapPen {
    const Theme *theme;
    Box seen; /* What lies wholly outside this may be left out. */
    void (*rect)(const MapPen *pen, Box box, Color color);
    void (*thing)(const MapPen *pen, const Thing *thing, Box box);
    void (*sign)(const MapPen *pen, Sign sign, Box box, Color color);
    /* One line, TEXT_HEIGHT high, with its top at y. */
    void (*text)(const MapPen *pen, float x, float y, Align align, Color color, const char *text);
    void *paper; /* the Canvas or the FILE */
};

/* The canvas shows the part of the picture that begins at `left` and `top`. */
MapPen map_pen_for_canvas(Canvas *canvas, float left, float top);

/* Writes the start of an SVG file of that size. Draw, and then end it. The title is UTF-8. */
MapPen map_pen_begin_svg(FILE *out, int width, int height, const char *title);
void map_pen_end_svg(const MapPen *pen);

#endif
