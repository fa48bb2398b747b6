/* Rubble, sparks, rings and floating points: what events leave behind them.
 *
 * An effect is a function of its age, so nothing has to move it. The newest replaces the oldest. */
#ifndef TOMBFALL_VIEW_EFFECTS_H
#define TOMBFALL_VIEW_EFFECTS_H

#include "view/popups.h"

enum { MAX_EFFECTS = 256 };

typedef enum {
    EFFECT_RUBBLE,
    EFFECT_DUST,
    EFFECT_SPARK,
    EFFECT_RING,
    EFFECT_FLASH,
    EFFECT_REFUSAL,
    EFFECT_TRAPPED, /* an enemy, turning to stone */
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
} Effect;

typedef struct {
    Effect list[MAX_EFFECTS];
    int next;
    Random random;
    Popups popups;
} Effects;

void effects_add_for(Effects *effects, const Game *game, const Event *event, int64_t clock);

/* Draws all but the pop-ups, which must go over the darkness and the bloom. */
void effects_draw(const Effects *effects, const Stage *stage);

#endif
