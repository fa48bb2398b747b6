#include "maze/binary_tree.h"

#include "base/random.h"
#include "maze/lattice.h"

/* Row y of a tree rooted at tile (root_x, root_y), for y > 0. `key` is y's row in the whole maze.
 * A room whose coin is set opens up or down, and any other sideways. */
static Cells tree_floor(const MazeSpec *spec, RandomPurpose purpose, int64_t key, int64_t y,
                        int root_x, int64_t root_y) {
    Cells rooms = lattice_rooms(spec->width);
    if (y % 2 == 0) {
        int64_t chooser = y < root_y ? key - 1 : key + 1; /* the room row further from the root */
        return (random_keyed(spec->seed, purpose, chooser, 0) & rooms) | row_bit(root_x);
    }
    uint64_t coins = random_keyed(spec->seed, purpose, key, 0);
    Cells sideways = (y == root_y ? rooms : rooms & ~coins) & ~row_bit(root_x);
    Cells left = row_span(root_x);
    return lattice_room_floor(spec->width, coins) | (sideways & left) << 1 |
           (sideways & ~left) >> 1;
}

Cells binary_tree_floor(const MazeSpec *spec, int64_t top, int64_t y) {
    return y == 0 ? row_bit(0) : tree_floor(spec, RANDOM_BINARY_TREE, top + y, y, 0, 1);
}

int binary_tree_chamber_rows(int width) {
    int room_rows = lattice_room_count(width) | 1;
    return 2 * (room_rows < 5 ? 5 : room_rows);
}

Cells binary_tree_quadrants_floor(const MazeSpec *spec, int64_t top, int64_t y) {
    int rows = binary_tree_chamber_rows(spec->width);
    int hall_x = lattice_room_count(spec->width) / 2 * 2;
    if (y % rows != 0) {
        return tree_floor(spec, RANDOM_QUADRANTS, top + y, y % rows, hall_x, rows / 2);
    }
    /* A door in line with the halls would join them all into one shaft. */
    Cells doors = lattice_rooms(spec->width) & ~row_bit(hall_x);
    Random random = random_stream(spec->seed, RANDOM_QUADRANTS, top + y);
    return row_bit(doors == 0 ? hall_x : row_pick(&random, doors));
}
