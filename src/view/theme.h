/* Colours by name, the themes that fill them in, and what a player can choose about the picture.
 *
 * In every theme, each ink has at least 4.5:1 contrast with each ground. */
#ifndef TOMBFALL_VIEW_THEME_H
#define TOMBFALL_VIEW_THEME_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

/* An initialiser for an opaque colour, from 0xRRGGBB. */
#define HEX(rgb)                                                                                   \
    { ((rgb) >> 16) & 255, ((rgb) >> 8) & 255, (rgb)&255, 255 }
#define COLOR_WHITE ((Color){255, 255, 255, 255})
#define COLOR_BLACK ((Color){0, 0, 0, 255})

/* Scales a colour's alpha by `opacity`, which is held to 0..1. */
Color color_fade(Color color, float opacity);

/* `from` at 0, `to` at 1. */
Color color_mix(Color from, Color to, float amount);

typedef enum { THEME_TOMB, THEME_1982, THEME_CONTRAST, THEME_COUNT } ThemeId;
typedef enum { SHADER_SHARP, SHADER_TORCH, SHADER_BLOOM, SHADER_CRT, SHADER_COUNT } Shader;

/* Each list is indexed by its enum, and ends with NULL. */
extern const char *const THEME_NAMES[THEME_COUNT + 1];
extern const char *const SHADER_NAMES[SHADER_COUNT + 1];

typedef struct {
    ThemeId theme;
    bool shake; /* and hit-stop */
    bool flashes;
    bool shaders[SHADER_COUNT];
    bool input_display;
    int outfit; /* of the first player; an Outfit */
} ViewOptions;

#define VIEW_DEFAULTS                                                                              \
    ((ViewOptions){.shake = true, .flashes = true, .shaders = {true, true, true, false}})

typedef struct {
    /* Grounds. */
    Color background;
    Color panel;
    Color selection; /* behind the chosen line of a list */

    /* Inks. */
    Color text;
    Color dim;    /* labels and hints */
    Color accent; /* titles, and the chosen line */
    Color good;
    Color bad;
    Color info;
    Color players[2];

    /* Shapes; not for text. */
    Color border;
    Color wall; /* of a maze drawn as a small map */
    Color floor;
} Theme;

const Theme *theme_get(ThemeId id);

#endif
