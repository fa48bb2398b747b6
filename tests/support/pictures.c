#include "support/pictures.h"

#include "platform/assets.h"
#include "platform/snapshot.h"
#include "support/unit.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

int pictures_open(void **state) {
    Problem problem;
    Pictures *pictures = *state = calloc(1, sizeof *pictures);
    if (!pictures) {
        return -1;
    }
    pictures->atlas = assets_load_atlas(&problem);
    if (!pictures->atlas) {
        print_error("%s\n", problem.text);
    }
    return pictures->atlas ? 0 : -1;
}

int pictures_close(void **state) {
    Pictures *pictures = *state;
    atlas_free(pictures->atlas);
    free(pictures);
    return 0;
}

Canvas *pictures_begin(Pictures *pictures, ViewOptions options) {
    canvas_begin(&pictures->canvas, pictures->atlas, &options);
    return &pictures->canvas;
}

void pictures_take(Pictures *pictures, int slot) {
    Problem problem;
    assert_true(snapshot_pixels(&pictures->canvas, CANVAS_WIDTH, CANVAS_HEIGHT,
                                (Color *)pictures->pixels[slot], &problem));
}

int pictures_differences(const Pictures *pictures) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            count +=
                memcmp(&pictures->pixels[0][y][x], &pictures->pixels[1][y][x], sizeof(Color)) != 0;
        }
    }
    return count;
}

static double linear(uint8_t level) {
    double value = level / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

double pictures_luminance(Color color) {
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

double pictures_contrast(Color a, Color b) {
    double ratio = (pictures_luminance(a) + 0.05) / (pictures_luminance(b) + 0.05);
    return ratio > 1 ? ratio : 1 / ratio;
}
