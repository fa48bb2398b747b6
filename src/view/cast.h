/* The players, the ghost, enemies and pickups. Shape alone tells each kind and phase apart. */
#ifndef TOMBFALL_VIEW_CAST_H
#define TOMBFALL_VIEW_CAST_H

#include "view/stage.h"

/* Where everything was at one tick, in CELL_UNITS, by its index in the Game. */
typedef struct {
    int64_t scroll;
    Point players[MAX_PLAYERS];
    Point enemies[MAX_ENEMIES];
    Point pickups[MAX_PICKUPS];
} Places;

void cast_note_places(Places *places, const Game *game);

/* Between where an actor was and is. One that jumped, or took another's index, is where it is. */
Spot cast_spot(const Actor *actor, Point before, float fraction);

void cast_draw_pickups(const Stage *stage, const Places *before);
void cast_draw_enemies(const Stage *stage, const Places *before);
void cast_draw_ghost(const Stage *stage, const Game *ghost);
void cast_draw_players(const Stage *stage, const Places *before);

#endif
