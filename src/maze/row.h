/* Rows as bit masks: bit x is column x, counted from the left.
 *
 * A maze has two views of a row. `Cells` are the generated cells alone; a `Row` is the whole line
 * that a player sees, with side walls and the mirrored half. In both, a set bit is a wall unless
 * the variable's name says otherwise (`floor`, `reached`). */
#ifndef TOMBFALL_MAZE_ROW_H
#define TOMBFALL_MAZE_ROW_H

#include "base/random.h"

#include <stdbool.h>
#include <stdint.h>

typedef uint64_t Cells;
typedef uint64_t Row;

enum {
    ROW_MAX_COLUMNS = 64,
    ROW_SIDE_WALL = 2, /* wall columns on each side */
    ROW_MIN_WIDTH = 2,
    ROW_MAX_WIDTH = ROW_MAX_COLUMNS - 2 * ROW_SIDE_WALL,
};

static inline uint64_t row_bit(int x) {
    return (uint64_t)1 << x;
}

static inline bool row_has(uint64_t mask, int x) {
    return (mask >> x) & 1;
}

/* Returns the lowest `count` bits, for 0 <= count <= 64. */
static inline uint64_t row_span(int count) {
    return count >= 64 ? UINT64_MAX : row_bit(count) - 1;
}

static inline int row_count(uint64_t mask) {
    mask -= (mask >> 1) & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + ((mask >> 2) & 0x3333333333333333U);
    mask = (mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)((mask * 0x0101010101010101U) >> 56);
}

/* Returns the lowest set column of a mask that is not empty. */
static inline int row_first(uint64_t mask) {
    /* The constant is a de Bruijn sequence: each shift of it has different top six bits. */
    static const uint8_t COLUMNS[64] = {
        0,  1,  48, 2,  57, 49, 28, 3,  61, 58, 50, 42, 38, 29, 17, 4,  62, 55, 59, 36, 53, 51,
        43, 22, 45, 39, 33, 30, 24, 18, 12, 5,  63, 47, 56, 27, 60, 41, 37, 16, 54, 35, 52, 21,
        44, 32, 23, 11, 46, 26, 40, 15, 34, 20, 31, 10, 25, 14, 19, 9,  13, 8,  7,  6};
    return COLUMNS[((mask & (~mask + 1)) * 0x03f79d71b4cb0a89U) >> 58];
}

/* Returns the runs of `floor` that hold a bit of `seeds`: a flood fill along one row. */
static inline uint64_t row_spread(uint64_t seeds, uint64_t floor) {
    seeds &= floor;
    /* Adding a seed carries to the right-hand end of its run; the loop then walks left. */
    uint64_t filled = (((floor + seeds) ^ floor) & floor) | seeds;
    for (uint64_t more; (more = (filled >> 1) & floor & ~filled) != 0;) {
        filled |= more;
    }
    return filled;
}

/* Removes the leftmost run of set bits from a mask that is not empty, and returns it. */
static inline uint64_t row_take_run(uint64_t *mask) {
    uint64_t run = *mask & ~(*mask + (*mask & (~*mask + 1)));
    *mask &= ~run;
    return run;
}

/* Returns the columns that are set in exactly one of four masks: given a row's neighbours, its dead
 * ends. */
static inline uint64_t row_one_of(uint64_t a, uint64_t b, uint64_t c, uint64_t d) {
    return (a ^ b ^ c ^ d) & ~(a & b) & ~(c & d);
}

/* Returns the column of the n-th set bit, from 0; n must be below row_count(mask). */
int row_nth(uint64_t mask, int n);

/* Returns the position of one of the set bits of a mask that is not empty. */
static inline int row_pick(Random *random, uint64_t choices) {
    return row_nth(choices, random_below(random, row_count(choices)));
}

/* Counts the columns of a whole row that has `width` generated cells. */
int row_columns(int width, bool mirror);

/* Places a mask of generated cells in the whole row, in both halves if mirrored. */
Row row_place(Cells cells, int width, bool mirror);

/* Places walls as row_place does, and adds the side walls. */
Row row_build(Cells walls, int width, bool mirror);

/* Writes `columns` characters, '#' or '.', and a terminating NUL. */
void row_text(uint64_t walls, int columns, char *text);

#endif
