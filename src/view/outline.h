/* What a screen is made of, noted while it is drawn: its panels, menu lines, buttons and so on.
 *
 * The picture is too fine for a thumb and too wide for an upright phone. From the outline, the page
 * around the browser build makes large buttons and stacks the panels. Where a canvas has no
 * outline, as on a desktop, every call here does nothing. */
#ifndef TOMBFALL_VIEW_OUTLINE_H
#define TOMBFALL_VIEW_OUTLINE_H

#include "view/canvas.h"

#include <stddef.h>

enum { OUTLINE_MAX_PARTS = 160 };

typedef enum {
    PART_PANEL,   /* from canvas_panel */
    PART_PICTURE, /* a box that is to be shown as it is drawn */
    PART_MAZE,
    PART_STRIP, /* a piece of the compact HUD; the pieces go side by side */
    PART_HEADING,
    PART_MENU, /* the box of a menu, whose lines follow as items */
    PART_ITEM,
    PART_TARGET, /* something to tap, such as a tab */
    PART_TILE,   /* a target that shows its box of the picture instead of its label */
    PART_GROUP,  /* the items, targets and tiles in this box replace what is drawn there */
    PART_BUTTON, /* its value is the name of the key that it presses */
    PART_THUMB,  /* the same, for a button that is held during play */
    PART_FIELD,  /* a line of text that is being typed */
    PART_NOTE,   /* text that must be read, whatever else is left out */
    PART_TOAST,
    PART_OMITTED, /* what is drawn in this box is of no use on a phone */
    PART_KIND_COUNT
} PartKind;

/* Any of the strings may be NULL. outline_add copies them. */
typedef struct {
    PartKind kind;
    Box box;
    const char *label;
    const char *value;
    const char *help;
    bool marked; /* the chosen item or tab, a toast that warns, or a field that takes only digits */
} Part;

struct Outline {
    bool touch;   /* the player is using a touch screen... */
    bool upright; /* ...that is taller than it is wide */
    const char *screen;
    bool overlay; /* lines of text outside its panels belong to the screen below */
    int count;
    Part parts[OUTLINE_MAX_PARTS];
    size_t text_used;
    char text[16384];
};

/* Empties the outline, and has the canvas fill it from here on. `outline` may be NULL. */
void outline_begin(Canvas *canvas, Outline *outline, const char *screen, bool overlay);

/* A part that there is no room for is left out. */
void outline_add(Canvas *canvas, Part part);

static inline bool outline_is_touched(const Outline *outline) {
    return outline != NULL && outline->touch;
}

#endif
