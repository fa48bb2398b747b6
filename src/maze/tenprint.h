/* The random diagonals of the Commodore 64 one-liner, as tiles.
 *
 *     #..#..#     Posts stand three tiles apart, and each square between four of them gets one
 *     .#...#.     diagonal. Walls that touch at a corner stop a walker, so the corridors are
 *     ..#.#..     exactly those of the printed pattern. The first column of posts lies in the
 *     #..#..#     side wall. */
#ifndef TOMBFALL_MAZE_TENPRINT_H
#define TOMBFALL_MAZE_TENPRINT_H

#include "maze/spec.h"

enum {
    TENPRINT_UP_LEFT = 1,
    TENPRINT_UP_RIGHT = 2,
    TENPRINT_DOWN_LEFT = 4,
    TENPRINT_DOWN_RIGHT = 8,
};

Cells tenprint_floor(const MazeSpec *spec, int64_t y);

/* For pictures: the corners of a tile to which a true diagonal runs from its centre. `column`
 * counts along the whole row. It is 0 for side walls, floor, and a post that no diagonal meets;
 * it knows nothing of the guard's patches. */
unsigned tenprint_strokes(const MazeSpec *spec, int column, int64_t y);

#endif
