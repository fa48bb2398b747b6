/* Draws a SprintMap. It is cut into strips, which stand side by side and are read from the left.
 * Each strip ends with the row that the next one begins with, so that a track can be followed. */
#ifndef TOMBFALL_VIEW_MAP_MAP_DRAWING_H
#define TOMBFALL_VIEW_MAP_MAP_DRAWING_H

#include "view/map/map_pen.h"
#include "view/map/sprint_map.h"

typedef struct {
    int cell;       /* pixels */
    int strip_rows; /* from the first row of one strip to that of the next */
} MapScale;

int map_strip_count(const SprintMap *map, MapScale scale);

/* A strip's size includes its row numbers and the time at its foot. */
int map_strip_width(const SprintMap *map, MapScale scale);
int map_strip_height(const SprintMap *map, MapScale scale);

/* x and y are the top left corner. */
void map_draw_strip(const SprintMap *map, const MapPen *pen, MapScale scale, int index, float x,
                    float y);

enum { MAP_KEY_LINE = 12 };

/* Names each track, and each kind of mark that the map has, in lines of at most `box.w`. With no
 * pen it only measures. Returns the height. */
int map_draw_key(const SprintMap *map, const MapPen *pen, Box box);

#endif
