/* A canvas to draw on, and its pixels. Run the group with pictures_open and pictures_close. */
#ifndef TOMBFALL_TESTS_PICTURES_H
#define TOMBFALL_TESTS_PICTURES_H

#include "support/canvas_checks.h"
#include "view/atlas.h"

typedef struct {
    Atlas *atlas;
    Canvas canvas;
    Color pixels[2][CANVAS_HEIGHT][CANVAS_WIDTH];
} Pictures;

/* Defines a test that is handed `pictures`, with an empty canvas. */
#define PICTURE_TEST(name)                                                                         \
    static void name##_body(Pictures *pictures);                                                   \
    static void name(void **state) {                                                               \
        pictures_begin(*state, VIEW_DEFAULTS);                                                     \
        name##_body(*state);                                                                       \
    }                                                                                              \
    static void name##_body(Pictures *pictures)

int pictures_open(void **state);
int pictures_close(void **state);

Canvas *pictures_begin(Pictures *pictures, ViewOptions options);

/* Renders the canvas to pixels[slot]. */
void pictures_take(Pictures *pictures, int slot);

/* How many pixels differ between the two slots. */
int pictures_differences(const Pictures *pictures);

/* Relative luminance and contrast ratio, as WCAG defines them. */
double pictures_luminance(Color color);
double pictures_contrast(Color a, Color b);

#endif
