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

/* Adds the enemy that row y holds, if it holds one, with every chance scaled by `percent`. Its kind
 * and its place depend only on the seed and the generated row. */
void enemies_stock_row(Game *game, int64_t y, int percent);

void enemies_step(Game *game, Events *events);

void enemies_hash(const Game *game, uint64_t *hash);

/* Returns the cause of an awake enemy that touches an actor, or CAUSE_NONE. Nothing moves as far as
 * Tuning.touch in one tick, so two actors cannot pass through each other. */
Cause enemies_touching(const Game *game, const Actor *actor);

/* Removes the enemies in a cell, and gives player `index` the points for them. */
void enemies_entomb(Game *game, int index, Point cell, Events *events);

/* Sinks every enemy, for as long as a player who reappears is protected. */
void enemies_bury_all(Game *game);

#endif
