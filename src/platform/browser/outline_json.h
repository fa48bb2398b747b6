/* A screen's outline as JSON, for the page. web/page/outline.d.ts describes it. */
#ifndef TOMBFALL_PLATFORM_BROWSER_OUTLINE_JSON_H
#define TOMBFALL_PLATFORM_BROWSER_OUTLINE_JSON_H

#include "view/outline.h"

/* The canvas must have an outline. The caller frees the text, which is NULL if memory ran out. */
char *outline_json(const Canvas *canvas, bool with_lines);

#endif
