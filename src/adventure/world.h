/* A generator's maze as rooms: each floor tile is a room, with a door to each one beside it, and
 * each wall tile is rock. The side walls are left out.
 *
 * Contents follow from the seed and the two rows on either side, so an endless world can be made
 * as it is explored. Prizes lie at dead ends. A hazard lies at a dead end, or in the passage just
 * before one, so no way through ever meets it; and no two hazards touch, even at a corner. */
#ifndef TOMBFALL_ADVENTURE_WORLD_H
#define TOMBFALL_ADVENTURE_WORLD_H

#include "analysis/rooms.h"
#include "maze/maze.h"

#define WORLD_ENDLESS INT64_MAX

typedef struct {
    Maze maze;
    int64_t rows;      /* in all, or WORLD_ENDLESS */
    int64_t next;      /* the row that world_write_row writes */
    unsigned contents; /* the ROOM_ bits that may be placed */
    Row hazards;       /* in the row above */
} World;

void world_start(World *world, const MazeSpec *spec, int64_t rows, unsigned contents);

static inline int world_columns(const World *world) {
    return world->maze.columns - 2 * ROW_SIDE_WALL;
}

/* All the floor of the first and last rows has gates. */
void world_write_row(World *world, uint8_t *cells);

/* The empty rooms of `rows` rows, with one gate at each end, on a way through if there is one.
 * There must be at most ROOMS_MAX of them. Free them even if this fails, for lack of memory. */
bool world_as_table(const MazeSpec *spec, int rows, Rooms *rooms);

#endif
