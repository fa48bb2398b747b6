/* Whether a death could have been avoided.
 *
 * A death is avoidable if, at some whole second up to 8 s of play before it and within the same
 * life, the perfect autopilot can take over, perhaps after standing still for a moment, and get a
 * screen past the place without dying. For the fallible autopilot it looks 12 s back. */
#ifndef TOMBFALL_TESTS_AVOIDANCE_H
#define TOMBFALL_TESTS_AVOIDANCE_H

#include "pilot/autopilot.h"

typedef struct {
    int deaths;
    int forced; /* This many of them could not be avoided. */
} Avoidance;

/* Lets an autopilot play a solo game to its end, or to that many deaths, and examines each death.
 */
Avoidance avoidance_study(Game *game, AutopilotStyle style, int most_deaths);

#endif
