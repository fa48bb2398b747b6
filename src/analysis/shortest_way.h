/* The shortest way from the first row of a tile maze to the last, or between its marks.
 *
 * A breadth-first search keeps only each tile's distance modulo 3, in two bits. A neighbour is one
 * step nearer, as far, or one step further, so that is enough to walk back. */
#ifndef TOMBFALL_ANALYSIS_SHORTEST_WAY_H
#define TOMBFALL_ANALYSIS_SHORTEST_WAY_H

#include "analysis/tiles.h"

/* Makes a plane of the route's tiles, to free() even on failure, which is for lack of memory. If
 * there is no way, the plane is clear and `*moves` is -1. */
bool shortest_way_find(const Tiles *tiles, Plane **route, int64_t *moves);

#endif
