#include "pilot/route/fetching.h"

#include <stdlib.h>

static int64_t at_least_0(int64_t value) {
    return value > 0 ? value : 0;
}

Fetching fetching_of(const Game *start, const Thing *supply, int64_t y, Row walls,
                     int64_t appears_at, int step_ticks, int climb) {
    /* A row appears well below the push line, and only a player beside it can change it. */
    int rows_away = VIEW_ROWS - start->maze.spec.pace.push_row - 1;
    int undisturbed = y < start->stocked ? 0 : rows_away * step_ticks;
    Actor pickup = thing_slid(supply, walls, &start->tuning, undisturbed);
    int64_t x = actor_position(&pickup).x;
    int64_t twin = (start->maze.columns - 1) * CELL_UNITS - x;

    /* One loop could pass two supplies, so neither may cost more than half of such a loop. If the
     * player can climb from one to the other, even their order is open, and so they are free. */
    int gap = start->tuning.supplies[rules_bit(&start->rules, BIT_SCARCE)].gap;
    return (Fetching){.start = start,
                      .step_ticks = step_ticks,
                      .most_ticks = gap > climb ? (gap - 2) * step_ticks : 0,
                      .y = y,
                      .x = start->maze.spec.mirror && twin < x ? twin : x,
                      .known_at = (y < start->stocked ? 0 : appears_at) + undisturbed - 1};
}

/* The least length of the loop in CELL_UNITS, if it takes its pickups by the tick `taken_by`. */
static int64_t loop_length(const Fetching *fetching, Point cell, Haul from, Haul to,
                           int64_t taken_by) {
    const Tuning *tuning = &fetching->start->tuning;
    int64_t slid =
        at_least_0(taken_by - fetching->known_at) * CELL_UNITS / tuning->supply_step_ticks + 1;
    int64_t x = cell.x * CELL_UNITS;
    int64_t down = llabs(cell.y - fetching->y) * CELL_UNITS;
    int64_t take = 2 * at_least_0(at_least_0(llabs(x - fetching->x) - slid) + down - tuning->reach);
    bool takes = from != HAS_ONE || to != HAS_CROSSED;
    bool crosses = from <= HAS_ONE && to >= HAS_CROSSED;

    int64_t centre = (fetching->start->maze.columns - 1) * CELL_UNITS / 2;
    int64_t taken_at = fetching->x + slid + tuning->reach; /* as near the centre as can be */
    if (!crosses || taken_at >= centre) {
        return takes ? take : 0;
    }
    if (!takes) {
        return 2 * (centre - x);
    }
    int64_t trips_out = from == HAS_NONE && to == HAS_BOTH ? 2 : 1;
    int64_t sideways = centre - x + trips_out * at_least_0(x - taken_at);
    int64_t tour = 2 * (sideways + at_least_0(down - tuning->reach));
    return tour > take ? tour : take;
}

int64_t fetching_loop_end(const Fetching *fetching, Point cell, Haul from, Haul to, int64_t begin) {
    /* A corner and a late turn each cover some ground in no time, at the far end of a loop. */
    const CornerTuning *corners = &fetching->start->tuning.descent.corners;
    int far_ends = from == HAS_NONE && to == HAS_BOTH ? 2 : 1;
    int spared = far_ends * (corners->saved_ticks > corners->late_ticks ? corners->saved_ticks
                                                                        : corners->late_ticks);
    int64_t high = begin + fetching->most_ticks;
    for (int64_t low = begin; low < high;) {
        int64_t end = (low + high) / 2;
        int64_t length = loop_length(fetching, cell, from, to, end);
        if ((end - begin + spared) * CELL_UNITS >= length * fetching->step_ticks) {
            high = end;
        } else {
            low = end + 1;
        }
    }
    return high;
}
