/* What a drawing of a maze shows, square by square, whether as text, PNG or SVG.
 *
 * A tile is one square. A room is one too, at odd x and y, with its walls and doors in the squares
 * between, and a post at each corner. */
#ifndef TOMBFALL_ANALYSIS_DRAWING_H
#define TOMBFALL_ANALYSIS_DRAWING_H

#include "analysis/survey.h"
#include "base/problem.h"

#include <stdio.h>

enum { DRAWING_MAX_SQUARES = 1 << 22, DRAWING_MAX_SIDE = 100000 };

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
    SQUARE_START,
    SQUARE_END,
    SQUARE_ONE_WAY, /* add the Door that it opens towards */
    /* A wall of 10 PRINT; add the bits of its strokes. */
    SQUARE_DIAGONAL = SQUARE_ONE_WAY + DOOR_COUNT,
    SQUARE_KIND = 63,
    SQUARE_ROUTE = 64, /* a flag that any square may have */
} Square;

typedef struct {
    int columns;
    int rows;
    bool of_rooms;
    uint8_t *squares;
    bool marked; /* the route runs between marks, and not out of the top and the bottom */
} Drawing;

static inline uint8_t *drawing_at(const Drawing *drawing, int x, int y) {
    return &drawing->squares[y * drawing->columns + x];
}

bool drawing_check_size(int64_t columns, int64_t rows, Problem *problem);

/* `route` may be NULL. Given the spec that made the tiles, a 10 PRINT maze is drawn with true
 * diagonals. */
bool drawing_of_tiles(Drawing *drawing, const Tiles *tiles, const Plane *route,
                      const MazeSpec *spec, Problem *problem);

bool drawing_of_rooms(Drawing *drawing, const Rooms *rooms, const Survey *survey, bool solution,
                      Problem *problem);

/* A rectangle of rooms. */
typedef struct {
    int left, top, columns, rows;
} RoomFrame;

/* Draws only the rooms that have been `seen`, and what can be seen from them. `player` may be
 * ROOM_NONE. */
bool drawing_of_seen_rooms(Drawing *drawing, const Rooms *rooms, const uint8_t *seen,
                           RoomFrame frame, int player, Problem *problem);

void drawing_free(Drawing *drawing);

/* Writes tiles as # and dots, and rooms as a grid of lines. The route is drawn with o, in red if
 * `coloured`. */
void drawing_write_text(FILE *out, const Drawing *drawing, bool coloured);

#endif
