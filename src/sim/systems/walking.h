/* Turns a player's input into steps.
 *
 * The newest held direction wins; if a wall blocks it, the next held one applies. Down and a side,
 * pressed in either order, slide into the first gap. A tapped turn is remembered briefly, reversing
 * is instant, and letting go stops at the next cell. */
#ifndef TOMBFALL_SIM_SYSTEMS_WALKING_H
#define TOMBFALL_SIM_SYSTEMS_WALKING_H

#include "sim/system.h"

extern const System SYSTEM_WALKING;

void walking_start(Game *game);
void walking_hash(const Game *game, uint64_t *hash);

/* Stands a player in a cell, alive and facing down, and tells every system. */
void walking_place(Game *game, int index, Point cell);

/* Takes note of what a player holds. This goes on during a death, so that keys which are held
 * through it keep their order. */
void walking_read_input(Game *game, int index, Input input);

#endif
