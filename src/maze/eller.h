/* Eller's algorithm: an endless perfect maze in constant memory.
 *
 * It remembers only which rooms of the newest room row are joined. Passages across join only
 * different sets, so there is no loop; every set gets a passage down, so nothing is sealed.
 * Layout: lattice.h. */
#ifndef TOMBFALL_MAZE_ELLER_H
#define TOMBFALL_MAZE_ELLER_H

#include "maze/links.h"
#include "maze/spec.h"

/* Returns the floor of row y. Ask for each row once, in order; row 0 resets `links`. Coins are
 * keyed by `top` + y, where `top` is the row of the whole maze at which this one starts. */
Cells eller_floor(Links *links, const MazeSpec *spec, int64_t top, int64_t y);

#endif
