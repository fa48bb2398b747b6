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

/* Whether a player may step that way from the cell that they stand in or are leaving. */
bool walking_can_step(const Game *game, const Player *player, Dir dir);

/* Returns the way that a player who stands in a cell sets out, or DIR_NONE. */
Dir walking_choose_step(const Game *game, const Player *player);

bool walking_wants_to_turn_round(const Player *player);

/* Forgets a remembered turn once it has been taken. */
static inline void walking_use_tap(Player *player, Dir taken) {
    player->tapped = taken == player->tapped ? DIR_NONE : player->tapped;
}

#endif
