/* A player made of code. It sees only the rows on screen, and acts only through an Input.
 *
 * It is a plain struct, and as repeatable as the game: the same rules and style give the same run.
 */
#ifndef TOMBFALL_STUDY_AUTOPILOT_H
#define TOMBFALL_STUDY_AUTOPILOT_H

#include "sim/game.h"

typedef struct {
    bool make_breaks; /* whether it uses them */
    bool cautious;    /* it never pushes the view */
    bool fallible;    /* it has a person's reaction time, and slips */
} AutopilotStyle;

/* The style that medal times and ghosts come from. */
#define AUTOPILOT_BEST ((AutopilotStyle){.make_breaks = true})

typedef struct {
    AutopilotStyle style;
    int player;
} Autopilot;

void autopilot_start(Autopilot *pilot, const Game *game, int player, AutopilotStyle style);

/* The input for the next tick. Call it once before every game_step. */
Input autopilot_input(Autopilot *pilot, const Game *game);

#endif
