#include "analysis/drawing.h"

#include "maze/tenprint.h"

#include <inttypes.h>
#include <stdlib.h>

bool drawing_check_size(int64_t columns, int64_t rows, Problem *problem) {
    return (columns <= DRAWING_MAX_SIDE && rows <= DRAWING_MAX_SIDE &&
            columns * rows <= DRAWING_MAX_SQUARES) ||
           problem_set(problem,
                       "a drawing of %" PRId64 " by %" PRId64 " squares is past the limit of %d in "
                       "all, or %d a side",
                       columns, rows, DRAWING_MAX_SQUARES, DRAWING_MAX_SIDE);
}

static bool start(Drawing *drawing, int64_t columns, int64_t rows, bool of_rooms,
                  Problem *problem) {
    *drawing = (Drawing){0};
    if (!drawing_check_size(columns, rows, problem)) {
        return false;
    }
    *drawing =
        (Drawing){(int)columns, (int)rows, of_rooms, calloc((size_t)(columns * rows), 1), false};
    return drawing->squares != NULL || problem_set(problem, "out of memory");
}

static unsigned wall_square(const Tiles *tiles, const MazeSpec *spec, int x, int y) {
    bool inner = x >= ROW_SIDE_WALL && x < tiles->columns - ROW_SIDE_WALL;
    return spec != NULL && inner && generator_algo_at(spec, y) == ALGO_TENPRINT
               ? SQUARE_DIAGONAL + tenprint_strokes(spec, x, y)
               : SQUARE_WALL;
}

static void draw_marks(Drawing *drawing, const Marks *marks) {
    drawing->marked = marks_given(marks);
    int scale = drawing->of_rooms ? 2 : 1;
    for (int i = -1; drawing->marked && i < marks->end_count; i++) {
        Place place = i < 0 ? marks->start : marks->ends[i];
        uint8_t *square =
            drawing_at(drawing, scale * place.x + scale - 1, scale * place.y + scale - 1);
        *square = (uint8_t)((*square & SQUARE_ROUTE) | (i < 0 ? SQUARE_START : SQUARE_END));
    }
}

bool drawing_of_tiles(Drawing *drawing, const Tiles *tiles, const Plane *route,
                      const MazeSpec *spec, Problem *problem) {
    if (!start(drawing, tiles->columns, tiles->rows, false, problem)) {
        return false;
    }
    for (int y = 0; y < drawing->rows; y++) {
        for (int x = 0; x < drawing->columns; x++) {
            if (!tiles_is_floor(tiles, x, y)) {
                *drawing_at(drawing, x, y) = (uint8_t)wall_square(tiles, spec, x, y);
            } else if (route != NULL && plane_has(route, tiles_at(tiles, x, y))) {
                *drawing_at(drawing, x, y) = SQUARE_ROUTE;
            }
        }
    }
    draw_marks(drawing, &tiles->marks);
    return true;
}

/* The worst thing in a room is the one shown. */
static Square contents_square(unsigned room) {
    return (room & ROOM_LION) != 0         ? SQUARE_LION
           : (room & ROOM_TRAP) != 0       ? SQUARE_TRAP
           : (room & ROOM_TREASURE) != 0   ? SQUARE_TREASURE
           : (room & ROOM_MAKE_BREAK) != 0 ? SQUARE_MAKE_BREAK
                                           : SQUARE_FLOOR;
}

static int step_of(const Drawing *drawing, Door door) {
    return ((door == SOUTH) - (door == NORTH)) * drawing->columns + (door == EAST) - (door == WEST);
}

static unsigned side_square(const Rooms *rooms, int room, Door door) {
    int next = rooms_beside(rooms, room, door);
    bool out = rooms_has_door(rooms, room, door);
    if (next == ROOM_NONE) {
        return out && door <= SOUTH ? SQUARE_FLOOR : SQUARE_WALL;
    }
    if (out == rooms_has_door(rooms, next, door_opposite(door))) {
        return out ? SQUARE_FLOOR : SQUARE_WALL;
    }
    return SQUARE_ONE_WAY + (out ? door : door_opposite(door));
}

static void draw_sides(const Drawing *drawing, uint8_t *centre, const Rooms *rooms, int room) {
    for (Door door = 0; door < DOOR_COUNT; door++) {
        uint8_t *side = centre + step_of(drawing, door);
        *side = (uint8_t)((*side & SQUARE_ROUTE) | side_square(rooms, room, door));
        if (door <= SOUTH) {
            side[-1] = side[1] = SQUARE_WALL;
        }
    }
}

bool drawing_of_rooms(Drawing *drawing, const Rooms *rooms, const Survey *survey, bool solution,
                      Problem *problem) {
    if (!start(drawing, 2 * rooms->columns + 1, 2 * rooms->rows + 1, true, problem)) {
        return false;
    }
    for (int room = 0; room < rooms_count(rooms); room++) {
        uint8_t *centre =
            drawing_at(drawing, room % rooms->columns * 2 + 1, room / rooms->columns * 2 + 1);
        *centre =
            (uint8_t)(survey->marks[room] == SURVEY_ROCK ? SQUARE_WALL
                      : survey_is_cut_off(survey, room)  ? SQUARE_CUT_OFF
                                                         : contents_square(rooms->cells[room]));
        draw_sides(drawing, centre, rooms, room);
        for (Door door = 0; door < DOOR_COUNT; door++) {
            if (*centre == SQUARE_CUT_OFF && centre[step_of(drawing, door)] == SQUARE_FLOOR) {
                centre[step_of(drawing, door)] = SQUARE_CUT_OFF;
            } else if (solution && row_has(survey->marks[room], (int)door)) {
                *centre |= SQUARE_ROUTE;
                centre[step_of(drawing, door)] |= SQUARE_ROUTE;
            }
        }
    }
    draw_marks(drawing, &rooms->marks);
    return true;
}

static Square unseen_square(const Rooms *rooms, const uint8_t *seen, int room) {
    for (Door door = 0; door < DOOR_COUNT; door++) {
        int next = rooms_beside(rooms, room, door);
        if (next != ROOM_NONE && seen[next] && rooms_has_door(rooms, next, door_opposite(door))) {
            Square hazard = contents_square(rooms->cells[room] & (unsigned)ROOM_HAZARDS);
            return hazard != SQUARE_FLOOR ? hazard : SQUARE_UNSEEN;
        }
    }
    return SQUARE_FLOOR;
}

bool drawing_of_seen_rooms(Drawing *drawing, const Rooms *rooms, const uint8_t *seen,
                           RoomFrame frame, int player, Problem *problem) {
    if (!start(drawing, 2 * frame.columns + 1, 2 * frame.rows + 1, true, problem)) {
        return false;
    }
    for (int y = 0; y < frame.rows; y++) {
        for (int x = 0; x < frame.columns; x++) {
            int room = (frame.top + y) * rooms->columns + frame.left + x;
            uint8_t *centre = drawing_at(drawing, 2 * x + 1, 2 * y + 1);
            if (seen[room]) {
                *centre =
                    (uint8_t)(room == player ? SQUARE_PLAYER : contents_square(rooms->cells[room]));
                draw_sides(drawing, centre, rooms, room);
            } else {
                *centre = (uint8_t)unseen_square(rooms, seen, room);
            }
        }
    }
    return true;
}

void drawing_free(Drawing *drawing) {
    free(drawing->squares);
    *drawing = (Drawing){0};
}

static char letter_of(const Drawing *drawing, int x, int y) {
    int square = *drawing_at(drawing, x, y);
    int kind = square & SQUARE_KIND;
    if (square == SQUARE_ROUTE) {
        return 'o';
    }
    if (!drawing->of_rooms) {
        bool is_mark = kind == SQUARE_START || kind == SQUARE_END;
        return ".#SE"[is_mark ? 2 + kind - SQUARE_START : kind != SQUARE_FLOOR];
    }
    if (kind == SQUARE_WALL) {
        return "+-|#"[y % 2 * 2 + x % 2];
    }
    return "  :?@TL$MSE^v><"[kind]; /* in the order of Square */
}

void drawing_write_text(FILE *out, const Drawing *drawing, bool coloured) {
    for (int y = 0; y < drawing->rows; y++) {
        int spaces = 0; /* held back, so that no line ends in one */
        for (int x = 0; x < drawing->columns; x++) {
            char letter = letter_of(drawing, x, y);
            bool wide = drawing->of_rooms && x % 2 == 1;
            bool solid = letter == '-' || letter == '#';
            for (int i = -wide; i <= wide; i++) {
                if (letter == ' ' || (i != 0 && !solid)) {
                    spaces++;
                    continue;
                }
                for (; spaces > 0; spaces--) {
                    putc(' ', out);
                }
                if (coloured && (*drawing_at(drawing, x, y) & SQUARE_ROUTE) != 0) {
                    fprintf(out, "\x1b[1;31m%c\x1b[0m", letter);
                } else {
                    putc(letter, out);
                }
            }
        }
        putc('\n', out);
    }
}
