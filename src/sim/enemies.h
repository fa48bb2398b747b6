/* The three enemies.
 *
 * Each goes round three phases: buried, rising, awake. It hurts only while awake, and stays awake
 * for less time than a few rows take to scroll. It rises only ahead of a player and beside none, so
 * it never closes a trap from behind, and it sinks at once in the rows under the ceiling. So those
 * that stand in the only corridor, however many, can be waited out and then walked over. */
#ifndef TOMBFALL_SIM_ENEMIES_H
#define TOMBFALL_SIM_ENEMIES_H

#include "sim/events.h"
#include "sim/state.h"

/* Brings row y's enemy, if it has one. Which, and where, depends on the generated row alone. */
void enemies_stock_row(Game *game, int64_t y);

void enemies_step(Game *game, Events *events);

/* What an actor is touching, or CAUSE_NONE. Nothing covers Tuning.touch in one tick, so two actors
 * cannot pass through each other. */
Cause enemies_touching(const Game *game, const Actor *actor);

/* Removes those that player `index` has built on, for points. */
void enemies_entomb(Game *game, int index, Point cell, Events *events);

void enemies_bury_all(Game *game);

#endif
