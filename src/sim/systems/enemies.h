/* The enemies. sim/enemy_kinds.h says how the kinds differ.
 *
 * Each goes round three phases: buried, rising, awake. It hurts only while awake, and stays awake
 * for less time than a few rows take to scroll. It rises only ahead of a player and beside none, so
 * it never closes a trap from behind, and it sinks at once in the rows under the ceiling. So those
 * that stand in the only corridor, however many, can be waited out and then walked over. */
#ifndef TOMBFALL_SIM_SYSTEMS_ENEMIES_H
#define TOMBFALL_SIM_SYSTEMS_ENEMIES_H

#include "sim/system.h"

extern const System SYSTEM_ENEMIES;

/* In this system each act has its own share of enemies, and has none while its twist is gentle. */
extern const System SYSTEM_ACT_ENEMIES;

/* Takes enemy i out of the game. The last one moves into its place in the list. */
void enemies_remove(Game *game, int i);

/* Returns the cause of an awake enemy that touches an actor, or CAUSE_NONE. Nothing moves as far as
 * Tuning.touch in one tick, so two actors cannot pass through each other. */
Cause enemies_touching(const Game *game, const Actor *actor);

/* Removes the enemies in a cell, and gives player `index` the points for them. */
void enemies_entomb(Game *game, int index, Point cell, Events *events);

/* Sinks every enemy, for as long as a player who reappears is protected. */
void enemies_bury_all(Game *game);

/* Keeps the buried enemies around the cell of a death down, until a player can be past them. */
void enemies_keep_down(Game *game, Point cell);

#endif
