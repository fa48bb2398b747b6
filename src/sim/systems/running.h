/* Moves the players of the Descent. It is walking, with cornering, currents and ice.
 *
 * A turn that is held or buffered works as in walking.h. One that is pressed a little late is still
 * taken. One that is pressed afresh just before the junction saves a few ticks, unless a press has
 * just gone unused, so drumming on the keys gains nothing. */
#ifndef TOMBFALL_SIM_SYSTEMS_RUNNING_H
#define TOMBFALL_SIM_SYSTEMS_RUNNING_H

#include "sim/system.h"

extern const System SYSTEM_RUNNING;

#endif
