/* Graves, and the waking of their dead.
 *
 * A row has at most one grave, on plain floor that is joined to the start. Graves stand open only
 * while the view is pushed and for a moment after, so a player who never pushes wakes nothing. Each
 * wakes once, so the dead can only be had by going down. */
#ifndef TOMBFALL_SIM_SYSTEMS_GRAVES_H
#define TOMBFALL_SIM_SYSTEMS_GRAVES_H

#include "sim/system.h"

extern const System SYSTEM_GRAVES;

#endif
