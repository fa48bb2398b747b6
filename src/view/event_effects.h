/* Which effects and pop-ups each event leaves behind, and how hard it jolts the picture. */
#ifndef TOMBFALL_VIEW_EVENT_EFFECTS_H
#define TOMBFALL_VIEW_EVENT_EFFECTS_H

#include "view/effects.h"

void event_effects_add(Effects *effects, const Game *game, const Event *event, int64_t clock);

typedef struct {
    float shake;  /* pixels */
    int hit_stop; /* ticks for which the game is held still */
} Jolt;

Jolt event_effects_jolt(const Game *game, const Event *event);

#endif
