#include "maze/way_on.h"

static Ground ground_of(const Maze *maze, int64_t y) {
    const MazeRow *row = &maze->ring[maze_slot(y)];
    return guard_ground(&maze->spec, row->cells, &row->twist,
                        (RowTimes){row->walker_enters, row->times.leaves});
}

/* Returns the tick of the scroll's schedule at which row `top` comes to the top of the view. */
static int64_t schedule_tick(const Maze *maze, int64_t y, int64_t top) {
    int64_t tick = maze->ring[maze_slot(y)].times.leaves;
    for (; y >= top; y--) {
        tick -= scroll_row_ticks(&maze->spec.pace, y);
    }
    return tick;
}

bool way_on_exists(const Maze *maze, int x, int64_t y, int64_t top) {
    Walker walker;
    int64_t row = top > maze_oldest(maze) ? top : maze_oldest(maze);
    walker_start(&walker, maze->spec.pace.walker_ticks, ground_of(maze, row));
    while (row < y) {
        walker_advance(&walker, ground_of(maze, ++row));
    }
    walker_place(&walker, x, schedule_tick(maze, y, top));
    while (row + 1 < maze->count) {
        walker_advance(&walker, ground_of(maze, ++row));
    }
    if (walker_earliest(&walker) == 0) {
        return false;
    }
    Maze ahead = *maze;
    while (!walker_keeps_up(&walker, &ahead.guard.walker) && row < y + WAY_ON_MOST_ROWS) {
        maze_advance(&ahead);
        walker_advance(&walker, ground_of(&ahead, ++row));
        if (walker_earliest(&walker) == 0) {
            return false;
        }
    }
    return true;
}
