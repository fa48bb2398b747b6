/* The King.
 *
 * He is announced partway through each Throne. From there to its end he heads any big procession,
 * and changes nothing about it, so he never troubles a player who does not push. A burial that is
 * big enough wounds him, and his wounds outlast a death and the act. At his fall the world stands
 * still for a scene, and then the run goes on. */
#ifndef TOMBFALL_SIM_SYSTEMS_KING_H
#define TOMBFALL_SIM_SYSTEMS_KING_H

#include "sim/system.h"

extern const System SYSTEM_KING;

#endif
