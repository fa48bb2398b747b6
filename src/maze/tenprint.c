#include "maze/tenprint.h"

#include "base/random.h"

enum { PITCH = 3 };

/* Bit i is set if square i of that row of squares holds \ and not /. */
static uint64_t backslashes(const MazeSpec *spec, int64_t square_row) {
    return random_keyed(spec->seed, RANDOM_TENPRINT, square_row, 0);
}

Cells tenprint_floor(const MazeSpec *spec, int64_t y) {
    uint64_t coins = backslashes(spec, y / PITCH);
    int down = (int)(y % PITCH);
    Cells walls = 0;
    for (int square = 0; square * PITCH <= spec->width; square++) {
        int across = down == 0 || row_has(coins, square) ? down : PITCH - down;
        walls |= row_bit(square * PITCH + across) >> 1;
    }
    return ~walls & row_span(spec->width);
}

/* Returns the strokes of generated cell x, as tenprint_strokes describes them. */
static unsigned strokes_at(const MazeSpec *spec, int x, int64_t y) {
    if (x < 0 || x >= spec->width || row_has(tenprint_floor(spec, y), x)) {
        return 0;
    }
    int square = (x + 1) / PITCH;
    uint64_t below = backslashes(spec, y / PITCH);
    if (y % PITCH != 0) {
        return row_has(below, square) ? TENPRINT_UP_LEFT | TENPRINT_DOWN_RIGHT
                                      : TENPRINT_UP_RIGHT | TENPRINT_DOWN_LEFT;
    }
    uint64_t above = backslashes(spec, y / PITCH - 1);
    return (row_has(above << 1, square) ? TENPRINT_UP_LEFT : 0U) |
           (row_has(above, square) ? 0U : TENPRINT_UP_RIGHT) |
           (row_has(below << 1, square) ? 0U : TENPRINT_DOWN_LEFT) |
           (row_has(below, square) ? TENPRINT_DOWN_RIGHT : 0U);
}

unsigned tenprint_strokes(const MazeSpec *spec, int column, int64_t y) {
    int x = column - ROW_SIDE_WALL;
    if (!spec->mirror || x < spec->width) {
        return strokes_at(spec, x, y);
    }
    unsigned twin = strokes_at(spec, 2 * spec->width - 1 - x, y);
    unsigned lefts = TENPRINT_UP_LEFT | TENPRINT_DOWN_LEFT;
    return (twin & lefts) << 1 | (twin & ~lefts) >> 1;
}
