/* Counts the rows that the players reach. A new row scores, may begin a zone, and may end a sprint.
 */
#ifndef TOMBFALL_SIM_SYSTEMS_DEPTH_H
#define TOMBFALL_SIM_SYSTEMS_DEPTH_H

#include "sim/system.h"

/* In this system the multiplier grows from pushing, and falls when the players stall. A player who
 * turns round in mid-step has reached the row ahead. */
extern const System SYSTEM_DEPTH;

/* In this system a row is reached only by coming to stand in it. Rows do not feed the multiplier,
 * which falls when nothing else has fed it for a while. */
extern const System SYSTEM_STANDING_DEPTH;

#endif
