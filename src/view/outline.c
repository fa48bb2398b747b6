#include "view/outline.h"

#include <string.h>

void outline_begin(Canvas *canvas, Outline *outline, const char *screen, bool overlay) {
    canvas->outline = outline;
    if (outline != NULL) {
        outline->screen = screen;
        outline->overlay = overlay;
        outline->count = 0;
        outline->text_used = 0;
    }
}

static const char *keep(Outline *outline, const char *text) {
    size_t size = text != NULL ? strlen(text) + 1 : 0;
    if (size == 0 || size > sizeof outline->text - outline->text_used) {
        return "";
    }
    char *kept = memcpy(outline->text + outline->text_used, text, size);
    outline->text_used += size;
    return kept;
}

void outline_add(Canvas *canvas, Part part) {
    Outline *outline = canvas->outline;
    if (outline != NULL && outline->count < OUTLINE_MAX_PARTS) {
        part.label = keep(outline, part.label);
        part.value = keep(outline, part.value);
        part.help = keep(outline, part.help);
        outline->parts[outline->count++] = part;
    }
}
