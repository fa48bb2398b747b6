/* What the text adventure says: short, plain sentences, with no cursor movement and no meaning in
 * colour, so that a pipe and a screen reader get all of it. */
#ifndef TOMBFALL_ADVENTURE_NARRATION_H
#define TOMBFALL_ADVENTURE_NARRATION_H

#include "adventure/adventure.h"

#include <stdio.h>

void narrate_opening(FILE *out, const Adventure *adventure);
void narrate_help(FILE *out);

/* Where the player is, the doors, and a warning of each hazard next door. */
void narrate_room(FILE *out, const Adventure *adventure);

/* What the player carries. */
void narrate_status(FILE *out, const Adventure *adventure);

/* What adventure_move met. */
void narrate_meeting(FILE *out, const Adventure *adventure, unsigned met);
void narrate_spend(FILE *out, const Adventure *adventure, Attempt attempt, Door door, Spend spend);
void narrate_hint(FILE *out, Adventure *adventure);

/* The rooms seen near the player. */
void narrate_map(FILE *out, const Adventure *adventure);

/* For a win, a loss, or a player who leaves. */
void narrate_ending(FILE *out, const Adventure *adventure);

#endif
