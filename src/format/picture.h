/* A sheet as a picture. PNG and SVG are painted from the same bars and lines, so they agree.
 *
 * A square is 12 pixels; a PNG's are smaller where it would pass 32 million pixels, or a million a
 * side. Only the route is red. */
#ifndef TOMBFALL_FORMAT_PICTURE_H
#define TOMBFALL_FORMAT_PICTURE_H

#include "format/sheet.h"

bool picture_write_png(FILE *out, const Sheet *sheet, Problem *problem);
void picture_write_svg(FILE *out, const Sheet *sheet);

#endif
