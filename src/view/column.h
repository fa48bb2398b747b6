/* Lays out a side panel from the top down, in plaques, at any width from 36 pixels.
 *
 * Each line takes the largest form that fits the width, and is left out if the column is full. */
#ifndef TOMBFALL_VIEW_COLUMN_H
#define TOMBFALL_VIEW_COLUMN_H

#include "view/canvas.h"

typedef struct {
    Canvas *canvas;
    float x, width; /* of what goes in it */
    float y;        /* where the next line goes */
    float bottom;
    Box plaque;
    int plaque_quad; /* the open plaque's ground, whose height is known only at its end */
} Column;

enum { COLUMN_PAD = 4, COLUMN_GAP = 3 };

/* Plaques will fill the box's width. */
Column column_in(Canvas *canvas, Box box);

/* Whether a label and its value usually fit on one line. */
static inline bool column_is_roomy(const Column *column) {
    return column->width >= 80;
}

void column_begin_plaque(Column *column);
void column_end_plaque(Column *column);

/* Claims a strip of that height; false, and nothing is claimed, if there is no room. */
bool column_take(Column *column, float height, Box *strip);

/* A small label, and a small value at the right: on one line if both fit, else on two. */
void column_pair(Column *column, const char *label, Color color, const char *value);

/* At the right, as large as fits up to `scale` times the big font. Its height does not vary. */
void column_figure(Column *column, int scale, Color color, const char *text);

/* Small text, wrapped. */
void column_words(Column *column, Color color, const char *text);

void column_meter(Column *column, float height, float filled, Color color);

/* A plaque at the foot of the column, for text that must always show. Call it first. */
void column_footer(Column *column, const char *label, const char *text);

#endif
