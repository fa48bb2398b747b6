/* Questions about the text on a canvas. */
#ifndef TOMBFALL_TESTS_CANVAS_CHECKS_H
#define TOMBFALL_TESTS_CANVAS_CHECKS_H

#include "view/canvas.h"

/* Fails, and names the text, if any is clipped or overlaps other text, or if the canvas is full. */
bool canvas_check(const Canvas *canvas, Problem *problem);

/* Whether some line of text holds `part`. */
bool canvas_shows(const Canvas *canvas, const char *part);

#endif
