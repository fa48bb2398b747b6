/* Moves the view down: by the scroll's own speed, and faster when a player pushes it. */
#ifndef TOMBFALL_SIM_SYSTEMS_SCROLLING_H
#define TOMBFALL_SIM_SYSTEMS_SCROLLING_H

#include "sim/system.h"

extern const System SYSTEM_SCROLLING;

/* Generates the rows that have come into view, and lets every system stock them. */
void scrolling_stock_rows(Game *game);

/* Lets the leading player push the view, and stocks the rows that this shows. With `spare_trailer`
 * the push stops before the trailing player comes too near the top. */
void scrolling_push(Game *game, bool spare_trailer);

#endif
