/* Deaths in the Descent, where vents and the dead can kill too.
 *
 * The world stops only when no player is left alive. One who dies while the other lives comes back
 * a little later, as far behind the other as they were, within limits that keep them in view. */
#ifndef TOMBFALL_SIM_SYSTEMS_LIVES_H
#define TOMBFALL_SIM_SYSTEMS_LIVES_H

#include "sim/system.h"

extern const System SYSTEM_LIVES;

#endif
