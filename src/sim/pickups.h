/* Treasure in dead ends, and make-break pickups that slide along corridors.
 *
 * Both come as mirrored pairs, so they favour neither half, and lie on floor that is joined to the
 * start. Where they lie depends on the generated rows alone. */
#ifndef TOMBFALL_SIM_PICKUPS_H
#define TOMBFALL_SIM_PICKUPS_H

#include "sim/events.h"
#include "sim/state.h"

/* Lays out row y's pickups. Row y + 1 must have been generated. */
void pickups_stock_row(Game *game, int64_t y);

void pickups_step(Game *game, Events *events);

/* Removes those that a new wall falls on. */
void pickups_crush(Game *game, Point cell);

#endif
