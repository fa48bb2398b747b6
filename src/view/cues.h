/* What a game should sound like: effects from its events, and a mood for the music from its state.
 *
 * Pure functions of a const Game, so sound can never change a run. platform/audio.h plays them. */
#ifndef TOMBFALL_VIEW_CUES_H
#define TOMBFALL_VIEW_CUES_H

#include "sim/game.h"
#include "view/sounds.h"

typedef struct {
    Sound sound;
    float pan;       /* -1 is the left wall, 1 the right */
    float gain;      /* 0 to 1 */
    float semitones; /* above the pitch of its file */
} Cue;

/* A sound is there at most once: a mirrored pair is heard on the side of the player who acted. */
typedef struct {
    int count;
    Cue list[SOUND_COUNT];
} Cues;

typedef struct {
    Piece piece;
    float levels[LAYER_COUNT]; /* 0 to 1 */
} Mood;

/* `game` is the state after the tick that gave `events`. */
Cues cues_for_tick(const Game *game, const Events *events);

/* Layers join with depth. LAYER_DANGER follows the top edge and the nearest enemy. */
Mood cues_mood(const Game *game);
Mood cues_menu_mood(void);

#endif
