/* What a drawing of a maze shows, square by square, whether as text, PNG or SVG.
 *
 * A tile is one square. A room is one too, at odd x and y, with its walls and doors in the squares
 * between, and a post at each corner. */
#ifndef TOMBFALL_FORMAT_SHEET_H
#define TOMBFALL_FORMAT_SHEET_H

#include "format/problem.h"
#include "study/survey.h"

#include <stdio.h>

enum { SHEET_MAX_SQUARES = 1 << 22, SHEET_MAX_SIDE = 100000 };

typedef enum {
    SQUARE_FLOOR,
    SQUARE_WALL,
    SQUARE_CUT_OFF, /* a room that cannot be reached */
    SQUARE_UNSEEN,  /* a room behind a door that has been seen */
    SQUARE_PLAYER,
    SQUARE_TRAP,
    SQUARE_LION,
    SQUARE_TREASURE,
    SQUARE_MAKE_BREAK,
    SQUARE_ONE_WAY,                                /* plus its Door */
    SQUARE_DIAGONAL = SQUARE_ONE_WAY + DOOR_COUNT, /* a wall of tenprint; plus its strokes */
    SQUARE_KIND = 63,
    SQUARE_ROUTE = 64, /* added to any of them */
} Square;

typedef struct {
    int columns;
    int rows;
    bool of_rooms;
    uint8_t *squares;
} Sheet;

static inline uint8_t *sheet_at(const Sheet *sheet, int x, int y) {
    return &sheet->squares[y * sheet->columns + x];
}

bool sheet_check_size(int64_t columns, int64_t rows, Problem *problem);

/* `route` may be NULL. With the spec that made the tiles, tenprint gets its true diagonals. */
bool sheet_of_tiles(Sheet *sheet, const Tiles *tiles, const Plane *route, const MazeSpec *spec,
                    Problem *problem);

bool sheet_of_rooms(Sheet *sheet, const Rooms *rooms, const Survey *survey, bool solution,
                    Problem *problem);

/* A rectangle of rooms. */
typedef struct {
    int left, top, columns, rows;
} RoomFrame;

/* Only the rooms that have been `seen`, and what shows from them. `player` may be ROOM_NONE. */
bool sheet_of_seen_rooms(Sheet *sheet, const Rooms *rooms, const uint8_t *seen, RoomFrame frame,
                         int player, Problem *problem);

void sheet_free(Sheet *sheet);

/* Tiles as # and ., and rooms in a grid of lines. The route is o, in red if `coloured`. */
void sheet_write_text(FILE *out, const Sheet *sheet, bool coloured);

#endif
