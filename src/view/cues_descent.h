/* The effects that only the Descent has. cues_for_tick adds them to the rest. */
#ifndef TOMBFALL_VIEW_CUES_DESCENT_H
#define TOMBFALL_VIEW_CUES_DESCENT_H

#include "sim/game.h"
#include "view/cue_list.h"

void cues_descent_add(Cues *cues, const Game *game, const Events *events);

#endif
