#include "view/outfits.h"

#include <assert.h>
#include <stddef.h>

static_assert(OUTFIT_COUNT == OUTFIT_SHEETS + 1, "every outfit but the first needs a sheet");

const char *const OUTFIT_NAMES[] = {"explorer", "sexton",  "diver",  "stoker",  "parka",
                                    "heir",     "knight",  "wizard", "pharaoh", "doctor",
                                    "cat",      "courier", NULL};

Sprite outfit_sprite(int outfit) {
    return outfit > 0 && outfit < OUTFIT_COUNT ? SPRITE_OUTFIT + (Sprite)outfit - 1 : SPRITE_PLAYER;
}

Sprite outfit_player_sprite(int outfit, int player) {
    return player == 0 ? outfit_sprite(outfit) : SPRITE_PLAYER_TWO;
}
