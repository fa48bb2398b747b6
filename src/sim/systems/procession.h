/* The woken dead, who follow a player's trail.
 *
 * The more they are, the faster their head walks. While they are few they are pale, and their touch
 * scatters them. Once they have reared up, their touch is a grasp, which costs a life unless the
 * player seals in time. They are harmless for a moment when they appear and when they rear up. */
#ifndef TOMBFALL_SIM_SYSTEMS_PROCESSION_H
#define TOMBFALL_SIM_SYSTEMS_PROCESSION_H

#include "sim/system.h"

extern const System SYSTEM_PROCESSION;

/* Adds so many dead to a player's procession, which begins if there is none. */
void procession_add(Game *game, int index, int count, Events *events);

/* Takes so many dead away from a player's procession, which ends if none is left. */
void procession_remove(Game *game, int index, int count);

/* Whether a grasp has lasted long enough to cost a player a life. */
bool procession_has_caught(const Game *game, int index);

#endif
