/* Shorthand for tests that play the game. */
#ifndef TOMBFALL_TESTS_RUNS_H
#define TOMBFALL_TESTS_RUNS_H

#include "sim/game.h"

/* Holds `input` for the first player for that many ticks, and counts the events of one type. */
int run_hold(Game *game, Input input, int ticks, EventType counted);

/* Starts a game with nothing in it but a drawn maze. `rows` ends with NULL, and gives the generated
 * cells of rows 0 onwards; the rest are floor. '@' is the player; 'Z', 'W' and 'H' are awake
 * enemies, and 'z' a buried zombie; '$' is treasure, and '+' make-breaks. */
void run_staged(Game *game, Party party, const char *const *rows);

/* Draws such a maze over the first rows of a mirrored game that has just started. */
void run_draw(Game *game, const char *const *rows);

#define STAGE(game, ...) run_staged(game, PARTY_SOLO, (const char *const[]){__VA_ARGS__, NULL})

#endif
