/* A finite maze of wall and floor tiles, of any width, at one bit a tile.
 *
 * Tiles are numbered row by row. A border of wall lies around the maze, so every tile has four
 * neighbours: its number plus or minus 1, and plus or minus `stride`. A plane is one bit for each
 * of those numbers; the floor is one, and an analysis marks tiles in others. */
#ifndef TOMBFALL_ANALYSIS_TILES_H
#define TOMBFALL_ANALYSIS_TILES_H

#include "analysis/marks.h"
#include "maze/maze.h"

#include <stddef.h>

enum {
    TILES_MAX_COLUMNS = 100000,
    TILES_MAX = 1 << 30, /* rows times stride */
};

typedef uint64_t Plane;

typedef struct {
    int columns;
    int stride;
    int64_t rows;
    Plane *floor;
    size_t words; /* how many words of `floor` are in use; any other plane needs as many */
    size_t capacity;
    Marks marks;
} Tiles;

/* Returns a maze with no rows, and allocates nothing. */
Tiles tiles_empty(int columns);
void tiles_free(Tiles *tiles);

/* Adds a row that is all wall. This and the next two fail past TILES_MAX, or without memory. */
bool tiles_add_solid_row(Tiles *tiles);

/* Adds a row to a maze of at most 64 columns. */
bool tiles_add_row(Tiles *tiles, Row walls);

/* The first `rows` rows that the spec makes, side walls included. Free it even if this fails. */
bool tiles_generate(Tiles *tiles, const MazeSpec *spec, int64_t rows);

/* Returns a plane of zeros, which the caller frees, or NULL. */
Plane *tiles_new_plane(const Tiles *tiles);

/* The number of a tile; x and y may lie one step outside the maze. */
static inline int64_t tiles_at(const Tiles *tiles, int x, int64_t y) {
    return (y + 1) * tiles->stride + x + 1;
}

/* What to add to a tile's number to go down, left, right or up, for a side from 0 to 3. */
static inline int tiles_step(const Tiles *tiles, int side) {
    return side == 0 ? tiles->stride : side == 1 ? -1 : side == 2 ? 1 : -tiles->stride;
}

static inline bool plane_has(const Plane *plane, int64_t at) {
    return row_has(plane[at >> 6], (int)(at & 63));
}

static inline void plane_set(Plane *plane, int64_t at) {
    plane[at >> 6] |= row_bit((int)(at & 63));
}

/* The 64 bits from `at` on. */
static inline uint64_t plane_word(const Plane *plane, int64_t at) {
    return plane[at >> 6] >> (at & 63) | plane[(at >> 6) + 1] << 1 << (63 - (at & 63));
}

/* Sets those of the 64 bits from `at` on that are set in `word`. */
static inline void plane_set_word(Plane *plane, int64_t at, uint64_t word) {
    plane[at >> 6] |= word << (at & 63);
    plane[(at >> 6) + 1] |= word >> 1 >> (63 - (at & 63));
}

static inline bool tiles_is_floor(const Tiles *tiles, int x, int64_t y) {
    return plane_has(tiles->floor, tiles_at(tiles, x, y));
}

#endif
