/* Where players reappear. A death is never a shortcut, and never causes the next.
 *
 * The cell is no deeper than the death, and some steps further from the bottom. Its way down climbs
 * little, and the view moves back to leave room above it. With two players both start again from
 * there, so neither is left behind. */
#ifndef TOMBFALL_SIM_SYSTEMS_RESPAWN_H
#define TOMBFALL_SIM_SYSTEMS_RESPAWN_H

#include "sim/state.h"

/* Stands player `first` in `cell` and the other in its mirror image, if they have a life left. */
void respawn_place_all(Game *game, Point cell, int first);

/* Chooses the cell for a death at `death`, `setback` steps further from the bottom if it can; then
 * places the players and moves the view. */
void respawn_near(Game *game, Point death, int setback);

#endif
