/* Binary-tree mazes: one coin flip per room picks which of two walls it opens.
 *
 * Both choices lead towards one root, so every room has exactly one way there: a tree. Rooms in
 * line with the root have no choice, and make the long halls. Layout: lattice.h. */
#ifndef TOMBFALL_MAZE_BINARY_TREE_H
#define TOMBFALL_MAZE_BINARY_TREE_H

#include "maze/spec.h"

/* Returns the floor of row y of a tree whose root is its top left room, under the way in. Coins are
 * keyed by `top` + y, where `top` is the row of the whole maze at which this one starts. */
Cells binary_tree_floor(const MazeSpec *spec, int64_t top, int64_t y);

/* Does the same for a stack of chambers. Each is rooted at its centre, with a door to the next. */
Cells binary_tree_quadrants_floor(const MazeSpec *spec, int64_t top, int64_t y);

/* Counts a chamber's rows, with that of its door. It is about square, and has at least 10. */
int binary_tree_chamber_rows(int width);

#endif
