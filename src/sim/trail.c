#include "sim/trail.h"

static int32_t pack(Point cell) {
    return (int32_t)(cell.y * ROW_MAX_COLUMNS + cell.x);
}

void trail_begin(Trail *trail, Point cell) {
    trail->first = trail->last = 0;
    trail->cells[0] = pack(cell);
}

void trail_enter(Trail *trail, Point cell, int32_t keep) {
    int32_t packed = pack(cell);
    for (int32_t step = trail->last; step >= keep && step >= trail->first; step--) {
        if (trail->cells[step % TRAIL_CELLS] == packed) {
            trail->last = step;
            return;
        }
    }
    trail->cells[++trail->last % TRAIL_CELLS] = packed;
    trail->first += trail->last - trail->first == TRAIL_CELLS;
}

Dir trail_dir(const Trail *trail, int32_t step) {
    int32_t change = trail->cells[(step + 1) % TRAIL_CELLS] - trail->cells[step % TRAIL_CELLS];
    return change == -1 ? DIR_LEFT : change == 1 ? DIR_RIGHT : change < 0 ? DIR_UP : DIR_DOWN;
}

Actor trail_actor(const Trail *trail, int64_t place) {
    int64_t oldest = (int64_t)trail->first * CELL_UNITS;
    place = place > oldest ? place : oldest;
    int32_t step = (int32_t)(place / CELL_UNITS);
    if (step >= trail->last) {
        return (Actor){.cell = trail_cell(trail, trail->last), .dir = DIR_DOWN};
    }
    return (Actor){.cell = trail_cell(trail, step),
                   .dir = trail_dir(trail, step),
                   .progress = (int)(place % CELL_UNITS)};
}
