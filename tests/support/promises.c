#include "support/promises.h"

#include "maze/maze.h"

#include <stdlib.h>

static void *zeroed(int count, size_t size) {
    void *memory = calloc((size_t)count, size);
    if (memory == NULL) {
        abort();
    }
    return memory;
}

Printout printout_make(const MazeSpec *spec, int rows) {
    Maze maze;
    maze_start(&maze, spec);
    Printout out = {.rows = rows, .columns = maze.columns, .start_x = maze.start_x};
    out.cells = zeroed(rows * out.columns + 1, 1);
    out.enters = zeroed(rows, sizeof(int));
    out.leaves = zeroed(rows, sizeof(int));
    for (int y = 0; y < rows; y++) {
        const MazeRow *row = maze_row(&maze, y);
        row_text(row->walls, out.columns, &out.cells[y * out.columns]);
        out.enters[y] = (int)row->times.enters;
        out.leaves[y] = (int)row->times.leaves;
    }
    return out;
}

void printout_free(Printout *printout) {
    free(printout->cells);
    free(printout->enters);
    free(printout->leaves);
}

/* The floor cell beside `cell` on one of its four sides, within rows first to last; or -1. */
static int beside(const Printout *maze, int cell, int side, int first, int last) {
    int next = cell + (int[]){-1, 1, -maze->columns, maze->columns}[side];
    bool inside = next >= first * maze->columns && next < (last + 1) * maze->columns;
    return inside && maze->cells[next] == '.' ? next : -1;
}

typedef struct {
    int tick, cell;
} Visit;

typedef struct {
    Visit list[1 << 14];
    int count;
} Heap;

static void heap_push(Heap *heap, Visit visit) {
    if (heap->count == sizeof heap->list / sizeof(Visit)) {
        abort();
    }
    int i = heap->count++;
    for (; i > 0 && heap->list[(i - 1) / 2].tick > visit.tick; i = (i - 1) / 2) {
        heap->list[i] = heap->list[(i - 1) / 2];
    }
    heap->list[i] = visit;
}

static Visit heap_pop(Heap *heap) {
    Visit first = heap->list[0];
    Visit last = heap->list[--heap->count];
    int i = 0;
    for (int child = 1; child < heap->count; child = 2 * i + 1) {
        child += child + 1 < heap->count && heap->list[child + 1].tick < heap->list[child].tick;
        if (heap->list[child].tick >= last.tick) {
            break;
        }
        heap->list[i] = heap->list[child];
        i = child;
    }
    heap->list[i] = last;
    return first;
}

int printout_path_broken_at(const Printout *printout, int step_ticks) {
    char *visited = zeroed(printout->rows * printout->columns, 1);
    Heap *heap = zeroed(1, sizeof *heap);
    int deepest = -1;
    if (printout->cells[printout->start_x] == '.') {
        heap_push(heap, (Visit){0, printout->start_x});
    }
    while (heap->count > 0) {
        Visit at = heap_pop(heap);
        if (visited[at.cell]) {
            continue;
        }
        visited[at.cell] = 1;
        int y = at.cell / printout->columns;
        deepest = y > deepest ? y : deepest;
        for (int side = 0; side < 4; side++) {
            int next = beside(printout, at.cell, side, 0, printout->rows - 1);
            if (next < 0 || visited[next]) {
                continue;
            }
            int next_y = next / printout->columns;
            int begin = at.tick > printout->enters[next_y] ? at.tick : printout->enters[next_y];
            int end = begin + step_ticks;
            if (end < printout->leaves[y] && end < printout->leaves[next_y]) {
                heap_push(heap, (Visit){end, next});
            }
        }
    }
    free(heap);
    free(visited);
    return deepest == printout->rows - 1 ? -1 : deepest + 1;
}

/* Writes `mark` on every floor cell joined to `cell` within rows first to last. */
static void flood(const Printout *maze, int *marks, int *stack, int mark, int cell, int first,
                  int last) {
    if (maze->cells[cell] != '.' || marks[cell] == mark) {
        return;
    }
    marks[cell] = mark;
    stack[0] = cell;
    for (int count = 1; count > 0;) {
        int at = stack[--count];
        for (int side = 0; side < 4; side++) {
            int next = beside(maze, at, side, first, last);
            if (next >= 0 && marks[next] != mark) {
                marks[next] = mark;
                stack[count++] = next;
            }
        }
    }
}

int printout_fair_broken_at(const Printout *printout) {
    int columns = printout->columns;
    int *reached = zeroed(printout->rows * columns, sizeof(int));
    int *escapes = zeroed(printout->rows * columns, sizeof(int));
    int *stack = zeroed(printout->rows * columns, sizeof(int));
    int broken = -1;
    flood(printout, reached, stack, 1, printout->start_x, 0, 0);
    for (int y = 0; y + 1 < printout->rows && broken < 0; y++) {
        int first = y * columns;
        for (int cell = first; cell < first + columns; cell++) {
            if (y > 0 && reached[cell - columns]) {
                flood(printout, reached, stack, 1, cell, 0, y);
            }
            flood(printout, escapes, stack, y + 1, cell + columns, y > 4 ? y - 4 : 0, y + 1);
        }
        int count = 0;
        for (int cell = first; cell < first + columns; cell++) {
            count += reached[cell];
            broken = reached[cell] && escapes[cell] != y + 1 ? y : broken;
        }
        broken = count == 0 ? y : broken;
    }
    free(reached);
    free(escapes);
    free(stack);
    return broken;
}

bool promises_kept(const MazeSpec *spec, GuardLevel level, int rows) {
    Printout printout = printout_make(spec, rows);
    bool kept = printout_path_broken_at(&printout, spec->pace.walker_ticks) < 0 &&
                (level != GUARD_FAIR || printout_fair_broken_at(&printout) < 0);
    printout_free(&printout);
    return kept;
}
