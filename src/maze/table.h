/* Single entries of a rule table. */
#ifndef TOMBFALL_MAZE_TABLE_H
#define TOMBFALL_MAZE_TABLE_H

#include "maze/spec.h"

typedef enum { ENTRY_FLOOR, ENTRY_WALL, ENTRY_RANDOM, ENTRY_KINDS } TableEntry;

static inline TableEntry table_get(Table table, int index) {
    return (TableEntry)(row_has(table.wall, index) + 2 * row_has(table.random, index));
}

static inline void table_set(Table *table, int index, TableEntry entry) {
    uint32_t bit = 1U << index;
    table->wall = (table->wall & ~bit) | (entry == ENTRY_WALL ? bit : 0);
    table->random = (table->random & ~bit) | (entry == ENTRY_RANDOM ? bit : 0);
}

#endif
