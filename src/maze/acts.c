#include "maze/acts.h"

static Act act_of(const MazeSpec *spec, int64_t number) {
    int turn = (int)(number % ACT_COUNT);
    if (number < ACT_COUNT || turn == ACT_THRONE) {
        return (Act)turn;
    }
    Random random = random_stream(spec->seed, RANDOM_ACTS, number / ACT_COUNT);
    uint64_t left = row_span(ACT_THRONE);
    for (;; turn--) {
        int act = row_pick(&random, left);
        if (turn == 0) {
            return (Act)act;
        }
        left &= ~row_bit(act);
    }
}

int acts_gentle_rows(const MazeSpec *spec) {
    return SHRINE_ROWS + spec->acts.rows / 10;
}

ActPlace acts_place(const MazeSpec *spec, int64_t y) {
    y = y < 0 ? 0 : y;
    int64_t number = y / spec->acts.rows;
    int row = (int)(y % spec->acts.rows);
    bool has_shrine = number > 0;
    return (ActPlace){.number = number,
                      .descent = number / ACT_COUNT,
                      .act = act_of(spec, number),
                      .first_row = y - row,
                      .row = row,
                      .in_shrine = has_shrine && row < SHRINE_ROWS,
                      .gentle = has_shrine && row < acts_gentle_rows(spec)};
}

bool acts_in_shrine(const MazeSpec *spec, int64_t y) {
    return acts_present(spec) && y >= spec->acts.rows && y % spec->acts.rows < SHRINE_ROWS;
}

static int relic_cell(const MazeSpec *spec) {
    return (spec->width - 1) / (spec->mirror ? 2 : 4);
}

Cells acts_shrine_walls(const MazeSpec *spec, int row) {
    /* The wall above a relic keeps a player who only holds down from taking it by accident. */
    if (row != SHRINE_RELIC_ROW - 1) {
        return 0;
    }
    int x = relic_cell(spec);
    return row_bit(x) | (spec->mirror || spec->width == 2 ? 0 : row_bit(spec->width - 1 - x));
}

int acts_relic_column(const MazeSpec *spec) {
    return ROW_SIDE_WALL + relic_cell(spec);
}
