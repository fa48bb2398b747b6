/* Where a thing is heard from, and how near it is. The cues and the mood share these measures. */
#ifndef TOMBFALL_VIEW_EARSHOT_H
#define TOMBFALL_VIEW_EARSHOT_H

#include "sim/game.h"

#include <math.h>

enum { EARSHOT_CELLS = 30 };

/* Returns 0 at `none` and 1 at `full`, and stays level beyond them. */
static inline float earshot_ramp(int64_t value, int64_t none, int64_t full) {
    return fminf(1, fmaxf(0, (float)(value - none) / (float)(full - none)));
}

/* Returns -1 at the left wall and 1 at the right. */
static inline float earshot_pan(const Game *game, Point cell) {
    return 2 * earshot_ramp(cell.x, ROW_SIDE_WALL, game->maze.columns - 1 - ROW_SIDE_WALL) - 1;
}

/* Returns the cells to the nearest living player, or EARSHOT_CELLS if that is less. */
static inline int64_t earshot_distance(const Game *game, Point cell) {
    int64_t least = EARSHOT_CELLS;
    for (int i = 0; i < game->player_count; i++) {
        int64_t cells = point_distance(game->players[i].actor.cell, cell);
        if (game->players[i].alive && cells < least) {
            least = cells;
        }
    }
    return least;
}

#endif
