/* The Furnace's vents. One that begins to fire burns one of the dead, if any stands on it. */
#ifndef TOMBFALL_SIM_SYSTEMS_VENTS_H
#define TOMBFALL_SIM_SYSTEMS_VENTS_H

#include "sim/system.h"

extern const System SYSTEM_VENTS;

/* Whether a firing vent is under an actor. */
bool vents_burn(const Game *game, const Actor *actor);

#endif
