/* What the first player may wear. An outfit changes the picture and nothing else.
 *
 * Settings store the number: add to the end, never renumber. */
#ifndef TOMBFALL_VIEW_OUTFITS_H
#define TOMBFALL_VIEW_OUTFITS_H

#include "view/sprites.h"

typedef enum {
    OUTFIT_EXPLORER,
    OUTFIT_SEXTON,
    OUTFIT_DIVER,
    OUTFIT_STOKER,
    OUTFIT_PARKA,
    OUTFIT_HEIR,
    OUTFIT_KNIGHT,
    OUTFIT_WIZARD,
    OUTFIT_PHARAOH,
    OUTFIT_DOCTOR,
    OUTFIT_CAT,
    OUTFIT_COURIER,
    OUTFIT_COUNT
} Outfit;

/* In lower case. The list is indexed by Outfit, and ends with NULL. */
extern const char *const OUTFIT_NAMES[OUTFIT_COUNT + 1];

/* Its frames are those of SPRITE_PLAYER. A number that is no outfit gives the explorer. */
Sprite outfit_sprite(int outfit);

/* The sheet of a player, from 0. Only the first wears the outfit. */
Sprite outfit_player_sprite(int outfit, int player);

#endif
