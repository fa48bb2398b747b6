/* The earliest tick at which a walker can stand in each cell of some rows, for each number of
 * make-breaks that it still has. The lower bound (bound.h) is built from such tables.
 *
 * Entering a wall uses one make-break. A mirrored maze is folded onto its left half, since a dig
 * opens both halves. */
#ifndef TOMBFALL_PILOT_ROUTE_TICK_TABLE_H
#define TOMBFALL_PILOT_ROUTE_TICK_TABLE_H

#include "pilot/route/footing.h"

enum { TABLE_ROWS = 128, TICK_NEVER = 1 << 30 };

/* What the tables of one maze share. */
typedef struct {
    int width;  /* columns, counted from the left side wall */
    int levels; /* The walker has from 0 to levels - 1 make-breaks. */
    int axes;
    int corner_ticks;
    Footing rows[TABLE_ROWS]; /* Row y is at y % TABLE_ROWS. */
} TableMaze;

typedef struct {
    const TableMaze *maze;
    int64_t first, last; /* rows; there are at most TABLE_ROWS */
    int32_t *ticks;
} TickTable;

/* The table has no rows at first. Returns false for lack of memory. */
bool tick_table_init(TickTable *table, const TableMaze *maze);
void tick_table_free(TickTable *table);

/* Makes it a table of these rows, with no arrival in any. */
void tick_table_clear(TickTable *table, int64_t first, int64_t last);

/* A cell's ticks, by the axis of arrival and then by level. The column is a maze's, so it counts
 * the side wall. */
int32_t *tick_table_at(const TickTable *table, int x, int64_t y);

/* Offers `to` each arrival of `from` in the rows that they share. The walker's make-breaks are
 * multiplied by `times` on the way, and it gains `more`. */
void tick_table_merge(TickTable *to, const TickTable *from, int times, int more);

/* Walks on from every arrival, until no step gives an earlier one. */
void tick_table_spread(TickTable *table);

/* The earliest arrival in a row, at one level. */
int32_t tick_table_earliest(const TickTable *table, int64_t y, int level);

#endif
