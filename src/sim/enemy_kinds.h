/* The one table of what each kind of enemy is, and how each gait picks its next step. The numbers
 * of a kind are in each version's Tuning. */
#ifndef TOMBFALL_SIM_ENEMY_KINDS_H
#define TOMBFALL_SIM_ENEMY_KINDS_H

#include "sim/state.h"

typedef enum {
    GAIT_WANDER, /* It walks the corridors, turns at random, and turns back only in a dead end. */
    GAIT_DRIFT,  /* It crosses its row from side to side, through walls. */
    GAIT_HUNT,   /* It takes a shortest way to the nearest player. */
} Gait;

typedef struct {
    const char *name;
    Bit bit;     /* This difficulty bit switches it on. */
    Cause cause; /* A player whom it touches dies of this. */
    Gait gait;
    bool takes_turns; /* Only one of its kind is up at a time. */
} EnemyInfo;

extern const EnemyInfo ENEMY_INFO[ENEMY_KIND_COUNT];

/* Returns the kind of enemy that kills by a cause, or ENEMY_KIND_COUNT if none does. */
EnemyKind enemy_kind_of_cause(Cause cause);

/* Picks the next step of an awake enemy that stands in a cell, or DIR_NONE if it is walled in. */
Dir enemy_choose_step(const Game *game, Enemy *enemy);

#endif
