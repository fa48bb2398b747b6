/* Reads a tile maze or a door table from a stream, and tells the one from the other.
 *
 * Tiles are read a piece at a time; a door table is read whole. */
#ifndef TOMBFALL_ANALYSIS_MAZE_FILE_H
#define TOMBFALL_ANALYSIS_MAZE_FILE_H

#include "analysis/rooms.h"
#include "analysis/tiles.h"
#include "base/problem.h"

#include <stdio.h>

enum {
    MAZE_FILE_TILE_BYTES = 1 << 30,
    MAZE_FILE_DOOR_BYTES = 32 << 20,
    MAZE_FILE_PIECE = 1 << 20, /* bytes read at a time, and the most in a line of tiles */
};

typedef enum { MAZE_DOORS, MAZE_TILES, MAZE_EITHER } MazeKind;

typedef struct {
    MazeKind kind; /* says which of the next two was read */
    Tiles tiles;
    Rooms rooms;
    const char *note; /* a guess that the person should know of, or NULL */
} MazeFile;

/* `width` is for door_text_parse. On failure there is nothing to free. */
bool maze_file_read(FILE *stream, MazeKind kind, int width, MazeFile *file, Problem *problem);
void maze_file_free(MazeFile *file);

#endif
