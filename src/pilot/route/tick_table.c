#include "pilot/route/tick_table.h"

#include <stdlib.h>

static int ticks_per_row(const TableMaze *maze) {
    return maze->width * maze->axes * maze->levels;
}

bool tick_table_init(TickTable *table, const TableMaze *maze) {
    size_t count = (size_t)TABLE_ROWS * (size_t)ticks_per_row(maze);
    *table = (TickTable){maze, 0, -1, malloc(count * sizeof(int32_t))};
    return table->ticks != NULL;
}

void tick_table_free(TickTable *table) {
    free(table->ticks);
}

void tick_table_clear(TickTable *table, int64_t first, int64_t last) {
    table->first = first;
    table->last = last;
    int64_t count = (last - first + 1) * ticks_per_row(table->maze);
    for (int64_t i = 0; i < count; i++) {
        table->ticks[i] = TICK_NEVER;
    }
}

int32_t *tick_table_at(const TickTable *table, int x, int64_t y) {
    const TableMaze *maze = table->maze;
    int64_t cell = (y - table->first) * maze->width + x - ROW_SIDE_WALL;
    return &table->ticks[cell * maze->axes * maze->levels];
}

void tick_table_merge(TickTable *to, const TickTable *from, int times, int more) {
    int levels = to->maze->levels;
    int64_t first = to->first > from->first ? to->first : from->first;
    int64_t last = to->last < from->last ? to->last : from->last;
    int32_t *ticks = tick_table_at(to, ROW_SIDE_WALL, first);
    const int32_t *offers = tick_table_at(from, ROW_SIDE_WALL, first);
    for (int64_t i = 0; i < (last - first + 1) * ticks_per_row(to->maze); i += levels) {
        for (int level = 0; level < levels; level++) {
            int raised = level * times + more;
            int32_t *kept = &ticks[i + (raised < levels ? raised : levels - 1)];
            *kept = offers[i + level] < *kept ? offers[i + level] : *kept;
        }
    }
}

/* Returns whether the step gave an earlier arrival. */
static bool step(TickTable *table, int x, int64_t y, Dir dir) {
    const TableMaze *maze = table->maze;
    Point to = point_step((Point){x, y}, dir, 1);
    int digs = row_has(maze->rows[to.y % TABLE_ROWS].walls, (int)to.x);
    int levels = maze->levels - digs;
    int step_axis = footing_axis(dir, maze->axes);
    int32_t *restrict after = tick_table_at(table, (int)to.x, to.y) + step_axis * maze->levels;
    int32_t changed = 0;
    for (int axis = 0; axis < maze->axes; axis++) {
        const int32_t *restrict before = tick_table_at(table, x, y) + axis * maze->levels + digs;
        int32_t cost = maze->rows[y % TABLE_ROWS].step_ticks[x][dir] -
                       (axis != step_axis ? maze->corner_ticks : 0);
        for (int level = 0; level < levels; level++) {
            int32_t offer = before[level] + cost;
            changed |= offer < after[level];
            after[level] = offer < after[level] ? offer : after[level];
        }
    }
    return changed != 0;
}

static bool step_from_row(TickTable *table, int64_t y, Dir dir) {
    bool changed = false;
    for (int x = ROW_SIDE_WALL; x < ROW_SIDE_WALL + table->maze->width; x++) {
        changed |= step(table, x, y, dir);
    }
    return changed;
}

void tick_table_spread(TickTable *table) {
    int right = ROW_SIDE_WALL + table->maze->width - 1;
    for (int64_t y = table->first; y <= table->last;) {
        for (int x = ROW_SIDE_WALL; x < right; x++) {
            step(table, x, y, DIR_RIGHT);
        }
        for (int x = right; x > ROW_SIDE_WALL; x--) {
            step(table, x, y, DIR_LEFT);
        }
        if (y > table->first && step_from_row(table, y, DIR_UP)) {
            y--;
            continue;
        }
        if (y < table->last) {
            step_from_row(table, y, DIR_DOWN);
        }
        y++;
    }
}

int32_t tick_table_earliest(const TickTable *table, int64_t y, int level) {
    const int32_t *ticks = tick_table_at(table, ROW_SIDE_WALL, y);
    int32_t earliest = TICK_NEVER;
    for (int i = level; i < ticks_per_row(table->maze); i += table->maze->levels) {
        earliest = ticks[i] < earliest ? ticks[i] : earliest;
    }
    return earliest;
}
