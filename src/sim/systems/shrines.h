/* What happens at the start of an act, and in its shrine.
 *
 * Entering an act gives back the players' lives. A procession that enters the shrine is buried for
 * part of its worth. The shrine offers two relics, which depend on the seed alone: walking onto one
 * takes it, and the other crumbles. */
#ifndef TOMBFALL_SIM_SYSTEMS_SHRINES_H
#define TOMBFALL_SIM_SYSTEMS_SHRINES_H

#include "sim/system.h"

extern const System SYSTEM_SHRINES;

#endif
