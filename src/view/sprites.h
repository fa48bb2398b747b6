/* The sprite sheets: each is a PNG file in assets/sprites/, its frames laid out in reading order.
 */
#ifndef TOMBFALL_VIEW_SPRITES_H
#define TOMBFALL_VIEW_SPRITES_H

enum {
    TILE = 12,      /* logical pixels to a cell */
    ZONE_LOOKS = 8, /* after which they come round again */
    OUTFIT_SHEETS = 11,
};

typedef enum {
    SPRITE_PLAYER, /* the figures and pickups are one TILE square; frame 0 stands facing down */
    SPRITE_PLAYER_TWO,
    SPRITE_GHOST,
    SPRITE_ZOMBIE,
    SPRITE_WRAITH,
    SPRITE_HUNTER,
    SPRITE_TREASURE,
    SPRITE_SUPPLY,
    SPRITE_ICONS,  /* 8x8 and white, to be tinted; the frame is an Icon */
    SPRITE_MARKS,  /* one TILE square and white; the frame is a Mark */
    SPRITE_LIGHTS, /* white, to be stretched; the frame is a Light */
    SPRITE_CEILING,
    SPRITE_FLAME,
    SPRITE_GATE,
    SPRITE_BACKDROP,
    SPRITE_LOGO,
    SPRITE_BADGE,   /* the window's icon */
    SPRITE_LETTERS, /* the small font: ASCII from the space on */
    SPRITE_OUTFIT,  /* the first of OUTFIT_SHEETS; see outfits.h */
    SPRITE_ZONE_CONTRAST = SPRITE_OUTFIT + OUTFIT_SHEETS,
    SPRITE_ZONE, /* the first of ZONE_LOOKS */
    SPRITE_COUNT = SPRITE_ZONE + ZONE_LOOKS
} Sprite;

typedef struct {
    const char *name;  /* of its file, without ".png" */
    int width, height; /* of a frame */
    int across, down;  /* frames */
} SpriteSheet;

extern const SpriteSheet SHEETS[SPRITE_COUNT];

/* A player or a ghost has four frames of walking for each of down, up, left and right. */
enum { PLAYER_FRAME_DEAD = 16, PLAYER_FRAME_CHEER };

/* An enemy has two frames of walking to the right, and these. */
enum { ENEMY_FRAME_LEFT = 2, ENEMY_FRAME_BURIED = 4, ENEMY_FRAME_RISING = 5 };

/* A zone has 4x4 frames of wall, 4x4 of floor, and an edge for each way that four cells can meet.
 */
enum { ZONE_FRAME_FLOOR = 16, ZONE_FRAME_EDGES = 32 };

typedef enum { MARK_BUILD, MARK_BREAK, MARK_REFUSED, MARK_ALARM, MARK_CHEVRON, MARK_SPARKLE } Mark;
typedef enum { LIGHT_GLOW, LIGHT_RING, LIGHT_FROM_TOP, LIGHT_FROM_BOTTOM, LIGHT_SHADOW } Light;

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
