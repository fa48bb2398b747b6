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
    int64_t rows;      /* how many there are in all, or WORLD_ENDLESS */
    int64_t next;      /* the row that world_write_row writes */
    unsigned contents; /* the ROOM_ bits that may be placed */
    Row hazards;       /* in the row above */
} World;

void world_start(World *world, const MazeSpec *spec, int64_t rows, unsigned contents);

static inline int world_columns(const World *world) {
    return world->maze.columns - 2 * ROW_SIDE_WALL;
}

/* Writes the next row. Each floor tile of the first and last rows gets a gate to the outside. */
void world_write_row(World *world, uint8_t *cells);

/* Makes `rows` rows of empty rooms, with one gate at each end, placed on a way through if there is
 * one. There must be at most ROOMS_MAX rooms. It fails only for lack of memory; free the rooms even
 * then. */
bool world_as_table(const MazeSpec *spec, int rows, Rooms *rooms);

#endif
