/* Reads a maze from a stream in any of the forms that docs/analyze.md lists, as tiles or as rooms.
 *
 * The form is judged from the first piece. Tiles are read a piece at a time; rooms are read whole.
 */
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
    MAZE_FILE_MAX_NOTES = 3,
};

typedef enum {
    MAZE_DOORS,
    MAZE_TILES,
    MAZE_EITHER,
    MAZE_DOORS_FIRST, /* either, but a door table if it can be read as one */
} MazeKind;

typedef struct {
    MazeKind kind; /* says which of the next two was read */
    Tiles tiles;
    Rooms rooms;
    const char *notes[MAZE_FILE_MAX_NOTES]; /* guesses that the person should know of */
    int note_count;
} MazeFile;

/* `width` is for door_text_parse. On failure there is nothing to free. */
bool maze_file_read(FILE *stream, MazeKind kind, int width, MazeFile *file, Problem *problem);
void maze_file_free(MazeFile *file);

#endif
