/* Whether the guard's promise holds from a cell other than the start, as after a death.
 *
 * A second walker sets out from the cell, and follows a copy of the maze into rows that the game
 * has not made yet. If in some newest row it is at least as early as the guard's own walker in
 * every cell that the guard's walker reaches, then it can follow that walker for ever. */
#ifndef TOMBFALL_MAZE_WAY_ON_H
#define TOMBFALL_MAZE_WAY_ON_H

#include "maze/maze.h"

/* A table can make corridors that never meet. A walker that lasts this many rows in one passes. */
enum { WAY_ON_MOST_ROWS = 2048 };

/* Whether a player who never pushes can walk on for ever from generated cell x of row y, with the
 * view starting at row `top`. The maze must be guarded, and row y must be in its ring. */
bool way_on_exists(const Maze *maze, int x, int64_t y, int64_t top);

#endif
