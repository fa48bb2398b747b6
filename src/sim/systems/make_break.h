/* Make-breaks: remove the wall that a player faces, or build one, in both mirrored halves.
 *
 * Edits lie on top of the generated rows and never feed the generator. game_aim is here too. */
#ifndef TOMBFALL_SIM_SYSTEMS_MAKE_BREAK_H
#define TOMBFALL_SIM_SYSTEMS_MAKE_BREAK_H

#include "sim/events.h"
#include "sim/state.h"

/* A refused use costs nothing. */
void make_break_use(Game *game, int index, Events *events);

/* Takes away the walls that were built on generated floor. Revision 0 does only this. */
void make_break_clear_built(Game *game);

/* Takes away every wall that was built, also where one had been broken before. */
void make_break_clear_all_built(Game *game);

#endif
