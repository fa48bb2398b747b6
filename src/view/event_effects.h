/* Which effects and pop-ups each event leaves behind, and how hard it jolts the picture. */
#ifndef TOMBFALL_VIEW_EVENT_EFFECTS_H
#define TOMBFALL_VIEW_EVENT_EFFECTS_H

#include "view/effects.h"

void event_effects_add(Effects *effects, const Game *game, const Event *event, int64_t clock);

/* The Descent's events thud and do not shake: they come often, and shaking makes edges flicker. */
typedef struct {
    float shake;  /* pixels to and fro */
    int hit_stop; /* ticks for which the game is held still */
    float thud;   /* pixels by which the picture drops, once, and settles back */
} Jolt;

Jolt event_effects_jolt(const Game *game, const Event *event);

#endif
