/* What a game should sound like: effects from its events, and a mood for the music from its state.
 *
 * Pure functions of a const Game, so sound can never change a run. platform/audio.h plays them. */
#ifndef TOMBFALL_VIEW_CUES_H
#define TOMBFALL_VIEW_CUES_H

#include "sim/game.h"

typedef enum {
    /* From cues_for_tick. */
    SOUND_STEP_LEFT,
    SOUND_STEP_RIGHT,
    SOUND_BREAK,
    SOUND_BUILD,
    SOUND_REFUSED,
    SOUND_ENTOMB,
    SOUND_TREASURE,
    SOUND_SUPPLY,
    SOUND_ZOMBIE, /* these three are in the order of EnemyKind */
    SOUND_WRAITH,
    SOUND_HUNTER,
    SOUND_SINK,
    SOUND_MULTIPLIER_UP,
    SOUND_MULTIPLIER_DOWN,
    SOUND_ZONE,
    SOUND_EDGE, /* the top edge is closing in */
    SOUND_CAUGHT,
    SOUND_CRUSHED,
    SOUND_RESPAWN,
    SOUND_FINISH,
    SOUND_GAME_OVER,

    /* For the screens to play. */
    SOUND_MENU_MOVE, /* also a changed value, or a typed letter */
    SOUND_MENU_ACCEPT,
    SOUND_MENU_BACK,
    SOUND_PAUSE,
    SOUND_COUNTDOWN,
    SOUND_GO,
    SOUND_RECORD,
    SOUND_COUNT
} Sound;

typedef struct {
    Sound sound;
    float pan;  /* -1 is the left wall, 1 the right */
    float gain; /* 0 to 1 */
} Cue;

/* A sound is there at most once: a mirrored pair is heard on the side of the player who acted. */
typedef struct {
    int count;
    Cue list[SOUND_COUNT];
} Cues;

/* The music is layers that play in step, each at its own level. */
typedef enum {
    LAYER_CRYPT,
    LAYER_BASS,
    LAYER_DRUMS,
    LAYER_HARP,
    LAYER_REED,
    LAYER_DANGER,
    LAYER_COUNT
} Layer;

typedef struct {
    float levels[LAYER_COUNT]; /* 0 to 1 */
} Mood;

/* `game` is the state after the tick that gave `events`. */
Cues cues_for_tick(const Game *game, const Events *events);

/* Layers join with depth. LAYER_DANGER follows the top edge and the nearest enemy. */
Mood cues_mood(const Game *game);
Mood cues_menu_mood(void);

/* The stems of their files' names. */
const char *cues_sound_name(Sound sound);
const char *cues_layer_name(Layer layer);

#endif
