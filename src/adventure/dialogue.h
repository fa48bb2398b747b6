/* Reads the player's words and plays the text adventure by them.
 *
 * Input is taken a word at a time, so a line may be of any length, and output is flushed after each
 * line, so a program can play through pipes. An unknown word or an injury drops the rest of its
 * line, since the moves after it were meant for somewhere else. */
#ifndef TOMBFALL_ADVENTURE_DIALOGUE_H
#define TOMBFALL_ADVENTURE_DIALOGUE_H

#include "adventure/adventure.h"

#include <stdio.h>

/* Plays until the adventure ends, the player quits, or either stream is closed. */
void dialogue_play(Adventure *adventure, FILE *in, FILE *out, bool prompts);

#endif
