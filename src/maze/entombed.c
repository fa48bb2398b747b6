#include "maze/entombed.h"

#include <stddef.h>

Cells entombed_entries(const MazeSpec *spec, Cells above, uint64_t coins, uint8_t *entries) {
    bool left = spec->edges == EDGES_SOLID || row_has(coins, ENTOMBED_COIN_C);
    bool right = spec->edges != EDGES_HARD || row_has(coins, ENTOMBED_COIN_E);
    above |= (Cells)right << spec->width;

    unsigned ab = spec->edges == EDGES_HARD ? 2 : 3;
    unsigned cde = (unsigned)left << 1 | row_has(above, 0);
    Cells row = 0;
    for (int x = 0; x < spec->width; x++) {
        cde = (cde << 1 | row_has(above, x + 1)) & 7;
        unsigned entry = ab << 3 | cde;
        uint32_t walls = spec->table.wall | (row_has(coins, x) ? spec->table.random : 0);
        unsigned cell = walls >> entry & 1;
        entries[x] = (uint8_t)entry;
        row |= (Cells)cell << x;
        ab = (ab << 1 | cell) & 3;
    }
    return row;
}

Cells entombed_row(const MazeSpec *spec, Cells above, uint64_t coins,
                   uint32_t uses[TABLE_ENTRIES]) {
    uint8_t entries[ROW_MAX_COLUMNS];
    Cells row = entombed_entries(spec, above, coins, entries);
    for (int x = 0; uses != NULL && x < spec->width; x++) {
        uses[entries[x]]++;
    }
    return row;
}

/* Whether the row has an open shaft along the side wall, with a wall beside it. */
static bool is_side_shaft(Cells row, Cells outer) {
    return (row & outer) != 0 && !row_has(row, 0);
}

/* Whether the row has a wall among its inner cells, and its centre is as it was earlier. */
static bool is_stuck_centre(Cells row, Cells inner, Cells centre, Cells earlier) {
    return (row & inner) != 0 && ((row ^ earlier) & centre) == 0;
}

Cells entombed_fix_up(Cells row, const Cells above[ENTOMBED_HISTORY], int width) {
    enum { SHAFT_ROWS = 11, CENTRE_ROWS = 7, CENTRE_COMPARED = 9 }; /* the new row counts */
    Cells outer = row_span(width / 2);
    Cells inner = row_span(width) & ~outer;

    bool shaft = is_side_shaft(row, outer);
    for (int i = 0; shaft && i < SHAFT_ROWS - 1; i++) {
        shaft = is_side_shaft(above[i], outer);
    }
    if (shaft) {
        return 0;
    }

    Cells centre = row_bit(width - 1);
    Cells earlier = above[CENTRE_COMPARED - 2];
    bool stuck = is_stuck_centre(row, inner, centre, earlier);
    for (int i = 0; stuck && i < CENTRE_ROWS - 1; i++) {
        stuck = is_stuck_centre(above[i], inner, centre, earlier);
    }
    return stuck ? row & outer : row;
}
