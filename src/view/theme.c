#include "view/theme.h"

#include <stddef.h>

const char *const THEME_NAMES[] = {"tomb", "1982", "contrast", NULL};
const char *const SHADER_NAMES[] = {"sharp", "torch", "bloom", "crt", NULL};

static const Theme THEMES[THEME_COUNT] = {
    [THEME_TOMB] = {.background = HEX(0x0b0810),
                    .panel = HEX(0x17111f),
                    .selection = HEX(0x3a2434),
                    .text = HEX(0xfff2dc),
                    .dim = HEX(0xab9cb4),
                    .accent = HEX(0xffc43c),
                    .good = HEX(0x7ee06a),
                    .bad = HEX(0xff7466),
                    .info = HEX(0x5ad8f0),
                    .players = {HEX(0xffb43c), HEX(0x5cc0ff)},
                    .border = HEX(0x5c4660),
                    .wall = HEX(0x8a5a34),
                    .floor = HEX(0x150d12)},
    [THEME_1982] = {.background = HEX(0x000000),
                    .panel = HEX(0x000000),
                    .selection = HEX(0x202070),
                    .text = HEX(0xececec),
                    .dim = HEX(0xaaaaaa),
                    .accent = HEX(0xe8e85c),
                    .good = HEX(0x84d884),
                    .bad = HEX(0xfc8c84),
                    .info = HEX(0x84c8fc),
                    .players = {HEX(0xfcbc74), HEX(0x84b4fc)},
                    .border = HEX(0x6c6c6c),
                    .wall = HEX(0x985c28),
                    .floor = HEX(0x000000)},
    [THEME_CONTRAST] = {.background = HEX(0x000000),
                        .panel = HEX(0x000000),
                        .selection = HEX(0x002878),
                        .text = HEX(0xffffff),
                        .dim = HEX(0xe0e0e0),
                        .accent = HEX(0xffff00),
                        .good = HEX(0x60ff80),
                        .bad = HEX(0xffa8a0),
                        .info = HEX(0x40ffff),
                        .players = {HEX(0xffd040), HEX(0x90d8ff)},
                        .border = HEX(0xffffff),
                        .wall = HEX(0x8890b0),
                        .floor = HEX(0x000000)},
};

const Theme *theme_get(ThemeId id) {
    return &THEMES[id];
}

static uint8_t between(uint8_t from, uint8_t to, float amount) {
    amount = amount < 0 ? 0 : amount > 1 ? 1 : amount;
    return (uint8_t)((float)from + (float)(to - from) * amount);
}

Color color_fade(Color color, float opacity) {
    color.a = between(0, color.a, opacity);
    return color;
}

Color color_mix(Color from, Color to, float amount) {
    return (Color){between(from.r, to.r, amount), between(from.g, to.g, amount),
                   between(from.b, to.b, amount), between(from.a, to.a, amount)};
}
