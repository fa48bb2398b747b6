/* What the text adventure says: short, plain sentences, with no cursor movement and no meaning in
 * colour, so that a pipe and a screen reader get all of it. */
#ifndef TOMBFALL_ADVENTURE_NARRATION_H
#define TOMBFALL_ADVENTURE_NARRATION_H

#include "adventure/adventure.h"

#include <stdio.h>

void narrate_opening(FILE *out, const Adventure *adventure);
void narrate_help(FILE *out);

/* Tells where the player is and which doors there are, and warns of each hazard next door. */
void narrate_room(FILE *out, const Adventure *adventure);

/* Tells what the player carries. */
void narrate_status(FILE *out, const Adventure *adventure);

/* Tells what the player met in the last adventure_move. */
void narrate_meeting(FILE *out, const Adventure *adventure, unsigned met);
void narrate_spend(FILE *out, const Adventure *adventure, Attempt attempt, Door door, Spend spend);
void narrate_hint(FILE *out, Adventure *adventure);

/* Draws the rooms near the player that have been seen. */
void narrate_map(FILE *out, const Adventure *adventure);

/* Tells how it ended: in a win, in a loss, or with the player leaving. */
void narrate_ending(FILE *out, const Adventure *adventure);

#endif
