/* A tile maze as a puzzle to print: an SVG page that fits inside the margins of A4 and of Letter.
 *
 * A wall is a thin line through the middles of its tiles. The top and the bottom are walled off
 * except at the two ends of a shortest way, so the puzzle has one entrance and one exit. */
#ifndef TOMBFALL_ANALYSIS_PUZZLE_PAGE_H
#define TOMBFALL_ANALYSIS_PUZZLE_PAGE_H

#include "analysis/tiles.h"

#include <stdio.h>

enum {
    PUZZLE_PAGE_USUAL_ROWS = 48,
    PUZZLE_PAGE_PENCIL_ROWS = 150, /* with more, the passages are under 3 mm wide */
    PUZZLE_PAGE_MAX_ROWS = 1000,
};

/* The maze must be a generated one, with its side walls, and `route` a shortest way through it.
 * `code` must hold only letters and digits. With `answer`, the route is drawn in red. */
void puzzle_page_write(FILE *out, const Tiles *tiles, const Plane *route, const char *code,
                       bool answer);

#endif
