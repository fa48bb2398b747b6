/* The seal, which buries a procession.
 *
 * A burial is paid for at the press, and its dead are harmless from then on. They then arrive in
 * the seal one by one, which only those who draw and sound the game need to know. In co-op either
 * player seals for both. In versus half of the buried go after the rival. */
#ifndef TOMBFALL_SIM_SYSTEMS_SEAL_H
#define TOMBFALL_SIM_SYSTEMS_SEAL_H

#include "sim/system.h"

extern const System SYSTEM_SEAL;

/* Buries a player's procession for that share of its worth. */
void seal_bury(Game *game, int index, int percent, Events *events);

#endif
