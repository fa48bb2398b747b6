#include "maze/row.h"

int row_nth(uint64_t mask, int n) {
    for (; n > 0; n--) {
        mask &= mask - 1;
    }
    return row_first(mask);
}

int row_columns(int width, bool mirror) {
    return mirror ? 2 * (width + ROW_SIDE_WALL) : width + 2 * ROW_SIDE_WALL;
}

static uint64_t swap_groups(uint64_t bits, uint64_t low, int size) {
    return (bits >> size & low) | (bits & low) << size;
}

static uint64_t reverse(uint64_t bits) {
    bits = swap_groups(bits, 0x5555555555555555U, 1);
    bits = swap_groups(bits, 0x3333333333333333U, 2);
    bits = swap_groups(bits, 0x0f0f0f0f0f0f0f0fU, 4);
    bits = swap_groups(bits, 0x00ff00ff00ff00ffU, 8);
    bits = swap_groups(bits, 0x0000ffff0000ffffU, 16);
    return swap_groups(bits, 0x00000000ffffffffU, 32);
}

Row row_place(Cells cells, int width, bool mirror) {
    Row left = cells << ROW_SIDE_WALL;
    return mirror ? left | reverse(left) >> (ROW_MAX_COLUMNS - row_columns(width, true)) : left;
}

Row row_build(Cells walls, int width, bool mirror) {
    Row floor = row_place(~walls & row_span(width), width, mirror);
    return ~floor & row_span(row_columns(width, mirror));
}

void row_text(uint64_t walls, int columns, char *text) {
    for (int x = 0; x < columns; x++) {
        text[x] = row_has(walls, x) ? '#' : '.';
    }
    text[columns] = '\0';
}
