/* Turns a player's input into steps.
 *
 * The newest held direction wins; if a wall blocks it, the next held one applies. Down and a side,
 * pressed in either order, slide into the first gap. A tapped turn is remembered briefly, reversing
 * is instant, and letting go stops at the next cell. */
#ifndef TOMBFALL_SIM_PLAYER_H
#define TOMBFALL_SIM_PLAYER_H

#include "sim/events.h"
#include "sim/state.h"

/* Stands a player in a cell, alive, facing down. */
void player_place(Game *game, int index, Point cell);

/* Notes what is held. This goes on during a death, so that keys held through it keep their order.
 */
void player_read_input(Game *game, int index, Input input);

void player_move(Game *game, int index, Events *events);

#endif
