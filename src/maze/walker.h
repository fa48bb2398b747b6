/* The guard's walker: the earliest tick at which it can stand in each cell of the live rows.
 *
 * It is slower than the player and never pushes the view, so whatever it can reach in time, a
 * person can too. Waiting is free, so arriving earlier is never worse, and one time per cell is
 * enough. A new row can open a way back up into older ones; arrivals are relaxed until they
 * settle, which the rows' lifetimes bound. */
#ifndef TOMBFALL_MAZE_WALKER_H
#define TOMBFALL_MAZE_WALKER_H

#include "maze/row.h"
#include "maze/scroll.h"

enum { WALKER_ROWS = 32 }; /* a power of two above Pace.push_row + 1 */

typedef struct {
    Cells floor;
    Cells reached; /* the cells for which `arrival` is set */
    RowTimes times;
    int64_t arrival[ROW_MAX_WIDTH];
} WalkerRow;

typedef struct {
    int step_ticks;
    int64_t newest;
    WalkerRow rows[WALKER_ROWS];
} Walker;

void walker_start(Walker *walker, int step_ticks, Cells floor, int start_x, RowTimes times);

/* The cells of the newest row from which a step down is in time, for a row with these times. */
Cells walker_ready(const Walker *walker, RowTimes below);

/* The cells of the newest row that the walker reaches first. They are always ready: it came to them
 * from above before that row left, and their own row leaves at least a step later. */
Cells walker_earliest(const Walker *walker);

void walker_advance(Walker *walker, Cells floor, RowTimes times);

#endif
