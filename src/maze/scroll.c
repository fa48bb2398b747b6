#include "maze/scroll.h"

int64_t scroll_zone(const Pace *pace, int64_t row) {
    return row < 0 ? 0 : row / pace->zone_rows;
}

int scroll_row_ticks(const Pace *pace, int64_t row) {
    if (row >= (int64_t)pace->ramp_zones * pace->zone_rows) {
        return pace->fastest_ticks;
    }
    /* A parabola: the speed rises most in the first zones, and eases into its cap. */
    int left = pace->ramp_zones - (int)scroll_zone(pace, row);
    int gap = pace->first_ticks - pace->fastest_ticks;
    return pace->fastest_ticks + gap * left * left / (pace->ramp_zones * pace->ramp_zones);
}

Scroll scroll_at(const Pace *pace, int64_t top) {
    return (Scroll){.top = top, .row_ticks = scroll_row_ticks(pace, top)};
}

void scroll_tick(Scroll *scroll, const Pace *pace) {
    scroll->phase += CELL_UNITS;
    int32_t over = scroll->phase - scroll->row_ticks * CELL_UNITS;
    if (over >= 0) {
        *scroll = scroll_at(pace, scroll->top + 1);
        scroll->phase = over;
    }
}

void scroll_push(Scroll *scroll, const Pace *pace, int64_t position) {
    if (position <= scroll_position(scroll)) {
        return;
    }
    while (position >= (scroll->top + 1) * CELL_UNITS) {
        *scroll = scroll_at(pace, scroll->top + 1);
    }
    scroll->phase = (int32_t)(position - scroll->top * CELL_UNITS) * scroll->row_ticks;
}

RowTimes scroll_first_times(const Pace *pace) {
    return (RowTimes){.enters = 0, .leaves = (pace->start_row + 1) * (int64_t)pace->first_ticks};
}

RowTimes scroll_next_times(const Pace *pace, RowTimes above, int64_t row) {
    /* A row enters when the row push_row + 1 above it leaves. */
    int64_t leaving = row - pace->push_row - 1;
    if (leaving >= -pace->start_row) {
        above.enters += scroll_row_ticks(pace, leaving);
    }
    above.leaves += scroll_row_ticks(pace, row);
    return above;
}
