/* How each kind of enemy picks its next step. */
#ifndef TOMBFALL_SIM_STEERING_H
#define TOMBFALL_SIM_STEERING_H

#include "sim/state.h"

/* For an awake enemy that stands in a cell. DIR_NONE if it is walled in. */
Dir steering_choose(const Game *game, Enemy *enemy);

#endif
