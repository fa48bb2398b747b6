/* Takes a life from a player who is crushed or caught, and ends the game when the lives run out. */
#ifndef TOMBFALL_SIM_SYSTEMS_DEATHS_H
#define TOMBFALL_SIM_SYSTEMS_DEATHS_H

#include "sim/system.h"

/* In this system any death stops the world, and then both players start again. */
extern const System SYSTEM_DEATHS;

/* Returns CAUSE_CRUSHED or the cause of an enemy that touches the player, or else CAUSE_NONE. */
Cause deaths_danger_to(const Game *game, const Player *player);

void deaths_take_life(Game *game, int index, Cause cause, Events *events);

/* Stops the world until the players reappear near `cell`, or near a higher death in this tick. */
void deaths_stop_world(Game *game, Point cell);

/* Ends the game if no player has a life left, or if only one has in versus. */
void deaths_check_lives(Game *game, Events *events);

#endif
