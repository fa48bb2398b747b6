/* The scroll schedule: where the view is, and when each row comes and goes.
 *
 * Speed depends on the view's depth alone, so pushing the view only moves along the schedule.
 * Row `top` is the highest that is safe to stand in. */
#ifndef TOMBFALL_MAZE_SCROLL_H
#define TOMBFALL_MAZE_SCROLL_H

#include <stdint.h>

enum { CELL_UNITS = 3072 }; /* fixed-point positions count this many units to a cell */

typedef struct {
    int zone_rows;
    int start_row;     /* how far below the top of the view row 0 starts */
    int push_row;      /* a player further than this below the top pushes the view */
    int first_ticks;   /* ticks for a row to scroll past in zone 0 */
    int fastest_ticks; /* the cap on speed; at least walker_ticks */
    int ramp_zones;    /* the zone in which the cap is reached */
    int walker_ticks;  /* a step of the guard's walker */
} Pace;

typedef struct {
    int64_t top;
    int32_t row_ticks; /* ticks that row `top` takes to scroll past */
    int32_t phase;     /* ticks of those gone by, times CELL_UNITS */
} Scroll;

int64_t scroll_zone(const Pace *pace, int64_t row);
int scroll_row_ticks(const Pace *pace, int64_t row);

/* Returns the view with row `top` just at its top edge. */
Scroll scroll_at(const Pace *pace, int64_t top);
void scroll_tick(Scroll *scroll, const Pace *pace);

/* Moves the view down to `position`, if it is not there already. */
void scroll_push(Scroll *scroll, const Pace *pace, int64_t position);

/* Returns the depth of the view's top edge, in CELL_UNITS. */
static inline int64_t scroll_position(const Scroll *scroll) {
    return scroll->top * CELL_UNITS + scroll->phase / scroll->row_ticks;
}

/* For a player who never pushes: the first tick at which a row can be stood in, and the first at
 * which standing in it costs a life. */
typedef struct {
    int64_t enters;
    int64_t leaves;
} RowTimes;

RowTimes scroll_first_times(const Pace *pace);

/* Returns the times of `row`, from those of the row above it. */
RowTimes scroll_next_times(const Pace *pace, RowTimes above, int64_t row);

#endif
