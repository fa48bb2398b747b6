#include "analysis/tiles.h"

#include <stdlib.h>

Tiles tiles_empty(int columns) {
    return (Tiles){.columns = columns, .stride = columns + 1};
}

void tiles_free(Tiles *tiles) {
    free(tiles->floor);
    *tiles = (Tiles){0};
}

bool tiles_add_solid_row(Tiles *tiles) {
    if ((tiles->rows + 1) * tiles->stride > TILES_MAX) {
        return false;
    }
    /* Room for the border row, and for plane_word to read past its end. */
    size_t words = (size_t)tiles_at(tiles, 0, tiles->rows + 2) / 64 + 3;
    if (words > tiles->capacity) {
        Plane *grown = realloc(tiles->floor, 2 * words * sizeof *grown);
        if (grown == NULL) {
            return false;
        }
        tiles->floor = grown;
        tiles->capacity = 2 * words;
    }
    while (tiles->words < words) {
        tiles->floor[tiles->words++] = 0;
    }
    tiles->rows++;
    return true;
}

bool tiles_add_row(Tiles *tiles, Row walls) {
    if (!tiles_add_solid_row(tiles)) {
        return false;
    }
    plane_set_word(tiles->floor, tiles_at(tiles, 0, tiles->rows - 1),
                   ~walls & row_span(tiles->columns));
    return true;
}

bool tiles_generate(Tiles *tiles, const MazeSpec *spec, int64_t rows) {
    Maze maze;
    maze_start(&maze, spec);
    *tiles = tiles_empty(maze.columns);
    while (tiles->rows < rows) {
        if (!tiles_add_row(tiles, maze_row(&maze, tiles->rows)->walls)) {
            return false;
        }
    }
    return true;
}

Plane *tiles_new_plane(const Tiles *tiles) {
    return calloc(tiles->words, sizeof(Plane));
}
