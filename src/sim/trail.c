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
