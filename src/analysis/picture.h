/* A drawing as a picture. PNG and SVG are painted from the same bars and lines, so they agree.
 *
 * A square is 12 pixels; a PNG's are smaller where it would pass 32 million pixels, or a million a
 * side. Only the route is red. */
#ifndef TOMBFALL_ANALYSIS_PICTURE_H
#define TOMBFALL_ANALYSIS_PICTURE_H

#include "analysis/drawing.h"

bool picture_write_png(FILE *out, const Drawing *drawing, Problem *problem);
void picture_write_svg(FILE *out, const Drawing *drawing);

#endif
