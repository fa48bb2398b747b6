/* The trail that a procession follows. Each of its cells is a step from the one before. */
#ifndef TOMBFALL_SIM_TRAIL_H
#define TOMBFALL_SIM_TRAIL_H

#include "sim/descent_state.h"

/* Forgets everything but one cell. */
void trail_begin(Trail *trail, Point cell);

/* Adds the next cell. If the trail has passed through that cell at step `keep` or later, it is cut
 * back to there instead. */
void trail_enter(Trail *trail, Point cell, int32_t keep);

static inline Point trail_cell(const Trail *trail, int32_t step) {
    uint32_t packed = (uint32_t)trail->cells[(uint32_t)step % TRAIL_CELLS];
    return (Point){packed % ROW_MAX_COLUMNS, packed / ROW_MAX_COLUMNS};
}

/* Returns the direction from the cell of a step to the next one. */
Dir trail_dir(const Trail *trail, int32_t step);

/* Returns an actor at a place along the trail, in CELL_UNITS, or at the nearer of its ends. */
Actor trail_actor(const Trail *trail, int64_t place);

#endif
