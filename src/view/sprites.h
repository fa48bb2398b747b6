/* The sprite sheets: each is a PNG file in assets/sprites/, its frames laid out in reading order.
 */
#ifndef TOMBFALL_VIEW_SPRITES_H
#define TOMBFALL_VIEW_SPRITES_H

enum { TILE = 12 }; /* logical pixels to a cell */

typedef enum {
    SPRITE_PLAYER, /* the figures and pickups are one TILE square; frame 0 stands facing down */
    SPRITE_PLAYER_TWO,
    SPRITE_GHOST,
    SPRITE_ZOMBIE, /* the three enemies are in the order of EnemyKind */
    SPRITE_WRAITH,
    SPRITE_HUNTER,
    SPRITE_TREASURE,
    SPRITE_SUPPLY,
    SPRITE_ICONS, /* 8x8 and white, to be tinted; the frame is an Icon */
    SPRITE_COUNT
} Sprite;

typedef enum {
    ICON_UP, /* the arrows are in the order of Dir */
    ICON_DOWN,
    ICON_LEFT,
    ICON_RIGHT,
    ICON_HEART,
    ICON_HEART_EMPTY,
    ICON_PICK, /* a make-break */
    ICON_DOT,
    ICON_GEM,
    ICON_SKULL,
    ICON_STAR,
    ICON_MEDAL,
    ICON_CHECK,
    ICON_CROSS,
    ICON_PLAY,
    ICON_PAUSE,
    ICON_FLAG,
    ICON_WARNING,
    ICON_COUNT
} Icon;

#endif
