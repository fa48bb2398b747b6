/* What every way of reappearing shares, and the way of version 1's revision 0.
 *
 * That revision picks a cell that is no deeper than the death, and some steps further from the
 * bottom. It checks neither the clock nor the rows still to come, so its cell can be doomed. It
 * stays for the replays that were recorded with it; new runs use safe_respawn.h. */
#ifndef TOMBFALL_SIM_SYSTEMS_RESPAWN_H
#define TOMBFALL_SIM_SYSTEMS_RESPAWN_H

#include "sim/distances.h"

/* Stands player `first` in `cell` and the other in its mirror image, if they have a life left. */
void respawn_place_all(Game *game, Point cell, int first);

/* Protects the players for a moment. If they have no way down, each gets at least one make-break.
 */
void respawn_protect_all(Game *game, bool has_way);

/* Measures the steps to the deepest generated row, by ways that stay at or below row `top`. */
void respawn_measure(Distances *distances, const Game *game, int64_t top);

/* Returns the column of `cells` that is nearest to x. */
int64_t respawn_nearest(Row cells, int64_t x);

/* This is revision 0's Ruleset.respawn. */
void respawn_near(Game *game, Point death, int setback);

#endif
