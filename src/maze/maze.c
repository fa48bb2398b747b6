#include "maze/maze.h"

static const MazeRow *store(Maze *maze, Cells cells, RowTimes times, RowOutcome outcome) {
    generator_admit(&maze->generator, cells);
    MazeRow *row = &maze->ring[maze_slot(maze->count++)];
    *row = (MazeRow){.walls = row_build(cells, maze->spec.width, maze->spec.mirror),
                     .cells = cells,
                     .reached = maze->guard.reached,
                     .times = times,
                     .outcome = outcome};
    return row;
}

/* The floor cell nearest to the middle of the picture. */
static int start_cell(const MazeSpec *spec, Cells walls) {
    int middle = spec->mirror ? spec->width - 1 : (spec->width - 1) / 2;
    for (int away = 0;; away++) {
        if (middle - away >= 0 && !row_has(walls, middle - away)) {
            return middle - away;
        }
        if (middle + away < spec->width && !row_has(walls, middle + away)) {
            return middle + away;
        }
    }
}

void maze_start(Maze *maze, const MazeSpec *spec) {
    *maze = (Maze){.spec = *spec, .columns = row_columns(spec->width, spec->mirror)};
    Cells cells = generator_draw(&maze->generator, spec, 0, 0);
    int start = start_cell(spec, cells);
    maze->start_x = ROW_SIDE_WALL + start;
    guard_start(&maze->guard, spec, cells, start);
    store(maze, cells, scroll_first_times(&spec->pace), ROW_KEPT);
}

/* Finds a row that the guard accepts, in place of `*cells`, which it refused. */
static RowOutcome replace(Maze *maze, Cells *cells) {
    const MazeSpec *spec = &maze->spec;
    int retries = generator_can_retry(spec, maze->count) ? spec->retries : 0;
    for (int attempt = 1; attempt <= retries; attempt++) {
        *cells = generator_draw(&maze->generator, spec, maze->count, attempt);
        if (guard_accepts(&maze->guard, spec, *cells)) {
            return ROW_REGENERATED;
        }
    }
    *cells = guard_patch(&maze->guard, spec, maze->count, *cells);
    return ROW_PATCHED;
}

const MazeRow *maze_advance(Maze *maze) {
    Cells cells = generator_draw(&maze->generator, &maze->spec, maze->count, 0);
    RowOutcome outcome =
        guard_accepts(&maze->guard, &maze->spec, cells) ? ROW_KEPT : replace(maze, &cells);
    RowTimes times = maze->guard.times;
    guard_admit_row(&maze->guard, &maze->spec, maze->count, cells);
    return store(maze, cells, times, outcome);
}

const MazeRow *maze_row(Maze *maze, int64_t y) {
    while (maze->count <= y) {
        maze_advance(maze);
    }
    return &maze->ring[maze_slot(y)];
}
