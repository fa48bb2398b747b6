/* Rubble, sparks, rings and the like, which events leave behind them.
 *
 * How an effect looks is worked out from its age, so it needs no updating. When the list is full, a
 * new effect replaces the oldest. */
#ifndef TOMBFALL_VIEW_EFFECTS_H
#define TOMBFALL_VIEW_EFFECTS_H

#include "view/popups.h"

enum { MAX_EFFECTS = 384 };

typedef enum {
    EFFECT_RUBBLE,
    EFFECT_DUST,
    EFFECT_SPARK,
    EFFECT_RING,
    EFFECT_FLASH,
    EFFECT_REFUSAL,
    EFFECT_TRAPPED, /* an enemy, turning to stone */
    EFFECT_SOUL,    /* one of the dead, flying from its grave */
    EFFECT_SPRITE,  /* a frame that drifts and fades */
} EffectKind;

typedef struct {
    EffectKind kind;
    int life; /* in ticks */
    int64_t born;
    Spot spot;
    float dx, dy; /* pixels that it travels */
    float size;
    Color color;
    Sprite sprite;
    int frame;
    int player;
} Effect;

typedef struct {
    Effect list[MAX_EFFECTS];
    int next;
    Random random;
    Popups popups;
} Effects;

/* Draws all but the pop-ups, which must go over the darkness and the bloom. */
void effects_draw(const Effects *effects, const Stage *stage);

#endif
