/* Makes respawns and practice starts, for the tests and the study that judge them. */
#ifndef TOMBFALL_TESTS_RESPAWNS_H
#define TOMBFALL_TESTS_RESPAWNS_H

#include "pilot/autopilot.h"

/* A respawn is doomed if no one can get this many rows past the deepest row reached. */
enum { RESPAWNS_PROOF_ROWS = 100 };

/* Returns solo practice rules of a version, with the guard on and all else drawn at random. */
Rules respawns_any_rules(Random *random, int version);

/* Plays with the fallible autopilot for a while, then mashes keys until the player has died and
 * reappeared. */
void respawns_die_once(Game *game, Random *random);

bool respawns_is_doomed(const Game *game);

#endif
