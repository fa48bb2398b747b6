/* The tile layout that binary-tree, quadrants and eller share.
 *
 *     ##.#####    an even row holds passages down; row 0 holds the one way in
 *     .#...#..    an odd row holds rooms, in the even columns, and passages between them
 *
 * With one way in, each of these mazes is perfect wherever it is cut off. An even width leaves a
 * spare last column, which opens now and then: an alcove, or a bridge to the mirrored half. */
#ifndef TOMBFALL_MAZE_LATTICE_H
#define TOMBFALL_MAZE_LATTICE_H

#include "maze/row.h"

enum { LATTICE_MAX_ROOMS = (ROW_MAX_WIDTH + 1) / 2 };

static inline int lattice_room_count(int width) {
    return (width + 1) / 2;
}

/* Returns the columns that hold rooms. */
static inline Cells lattice_rooms(int width) {
    return 0x5555555555555555U & row_span(width);
}

/* Returns the floor of a room row before any passage is cut. It uses the top three bits of `coins`.
 */
static inline Cells lattice_room_floor(int width, uint64_t coins) {
    bool spare_opens = coins >> 61 < 3;
    return lattice_rooms(width) | (spare_opens ? row_bit(width - 1) : 0);
}

#endif
