/* When the autopilot presses the seal. It judges from the count and the ring that are drawn on the
 * player, and a fallible one sees them a reaction time late. */
#ifndef TOMBFALL_PILOT_SEALING_H
#define TOMBFALL_PILOT_SEALING_H

#include "pilot/sight.h"
#include "pilot/style.h"

typedef struct {
    Random random;
    int nerve;          /* It lets the head come this near, in CELL_UNITS. */
    int64_t calm_until; /* It has just pressed, and has not yet seen the result. */
} Sealing;

void sealing_start(Sealing *sealing, const Game *game, int player, AutopilotStyle style);

/* Whether to press the seal in the next tick. */
bool sealing_presses(Sealing *sealing, const Game *game, int player, AutopilotStyle style,
                     const Sight *sight);

#endif
