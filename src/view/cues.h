/* The effects that a tick of a game should play.
 *
 * They depend on a const Game and its events, so sound can never change a run. platform/audio.h
 * plays them. */
#ifndef TOMBFALL_VIEW_CUES_H
#define TOMBFALL_VIEW_CUES_H

#include "sim/game.h"
#include "view/cue_list.h"

/* `game` is the state after the tick that gave `events`. */
Cues cues_for_tick(const Game *game, const Events *events);

#endif
