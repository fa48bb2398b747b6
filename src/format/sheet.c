#include "format/sheet.h"

#include "maze/tenprint.h"

#include <inttypes.h>
#include <stdlib.h>

bool sheet_check_size(int64_t columns, int64_t rows, Problem *problem) {
    return (columns <= SHEET_MAX_SIDE && rows <= SHEET_MAX_SIDE &&
            columns * rows <= SHEET_MAX_SQUARES) ||
           problem_set(problem,
                       "a drawing of %" PRId64 " by %" PRId64 " squares is past the limit of %d in "
                       "all, or %d a side",
                       columns, rows, SHEET_MAX_SQUARES, SHEET_MAX_SIDE);
}

static bool start(Sheet *sheet, int64_t columns, int64_t rows, bool of_rooms, Problem *problem) {
    *sheet = (Sheet){0};
    if (!sheet_check_size(columns, rows, problem)) {
        return false;
    }
    *sheet = (Sheet){(int)columns, (int)rows, of_rooms, calloc((size_t)(columns * rows), 1)};
    return sheet->squares != NULL || problem_set(problem, "out of memory");
}

static unsigned wall_square(const Tiles *tiles, const MazeSpec *spec, int x, int y) {
    bool inner = x >= ROW_SIDE_WALL && x < tiles->columns - ROW_SIDE_WALL;
    return spec != NULL && inner && generator_algo_at(spec, y) == ALGO_TENPRINT
               ? SQUARE_DIAGONAL + tenprint_strokes(spec, x, y)
               : SQUARE_WALL;
}

bool sheet_of_tiles(Sheet *sheet, const Tiles *tiles, const Plane *route, const MazeSpec *spec,
                    Problem *problem) {
    if (!start(sheet, tiles->columns, tiles->rows, false, problem)) {
        return false;
    }
    for (int y = 0; y < sheet->rows; y++) {
        for (int x = 0; x < sheet->columns; x++) {
            if (!tiles_is_floor(tiles, x, y)) {
                *sheet_at(sheet, x, y) = (uint8_t)wall_square(tiles, spec, x, y);
            } else if (route != NULL && plane_has(route, tiles_at(tiles, x, y))) {
                *sheet_at(sheet, x, y) = SQUARE_ROUTE;
            }
        }
    }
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

static int step_of(const Sheet *sheet, Door door) {
    return ((door == SOUTH) - (door == NORTH)) * sheet->columns + (door == EAST) - (door == WEST);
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

static void draw_sides(const Sheet *sheet, uint8_t *centre, const Rooms *rooms, int room) {
    for (Door door = 0; door < DOOR_COUNT; door++) {
        uint8_t *side = centre + step_of(sheet, door);
        *side = (uint8_t)((*side & SQUARE_ROUTE) | side_square(rooms, room, door));
        if (door <= SOUTH) {
            side[-1] = side[1] = SQUARE_WALL;
        }
    }
}

bool sheet_of_rooms(Sheet *sheet, const Rooms *rooms, const Survey *survey, bool solution,
                    Problem *problem) {
    if (!start(sheet, 2 * rooms->columns + 1, 2 * rooms->rows + 1, true, problem)) {
        return false;
    }
    for (int room = 0; room < rooms_count(rooms); room++) {
        uint8_t *centre =
            sheet_at(sheet, room % rooms->columns * 2 + 1, room / rooms->columns * 2 + 1);
        *centre =
            (uint8_t)(survey->marks[room] == SURVEY_ROCK ? SQUARE_WALL
                      : survey_is_cut_off(survey, room)  ? SQUARE_CUT_OFF
                                                         : contents_square(rooms->cells[room]));
        draw_sides(sheet, centre, rooms, room);
        for (Door door = 0; door < DOOR_COUNT; door++) {
            if (*centre == SQUARE_CUT_OFF && centre[step_of(sheet, door)] == SQUARE_FLOOR) {
                centre[step_of(sheet, door)] = SQUARE_CUT_OFF;
            } else if (solution && row_has(survey->marks[room], (int)door)) {
                *centre |= SQUARE_ROUTE;
                centre[step_of(sheet, door)] |= SQUARE_ROUTE;
            }
        }
    }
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

bool sheet_of_seen_rooms(Sheet *sheet, const Rooms *rooms, const uint8_t *seen, RoomFrame frame,
                         int player, Problem *problem) {
    if (!start(sheet, 2 * frame.columns + 1, 2 * frame.rows + 1, true, problem)) {
        return false;
    }
    for (int y = 0; y < frame.rows; y++) {
        for (int x = 0; x < frame.columns; x++) {
            int room = (frame.top + y) * rooms->columns + frame.left + x;
            uint8_t *centre = sheet_at(sheet, 2 * x + 1, 2 * y + 1);
            if (seen[room]) {
                *centre =
                    (uint8_t)(room == player ? SQUARE_PLAYER : contents_square(rooms->cells[room]));
                draw_sides(sheet, centre, rooms, room);
            } else {
                *centre = (uint8_t)unseen_square(rooms, seen, room);
            }
        }
    }
    return true;
}

void sheet_free(Sheet *sheet) {
    free(sheet->squares);
    *sheet = (Sheet){0};
}

static char letter_of(const Sheet *sheet, int x, int y) {
    int square = *sheet_at(sheet, x, y);
    int kind = square & SQUARE_KIND;
    if (square == SQUARE_ROUTE) {
        return 'o';
    }
    if (!sheet->of_rooms) {
        return kind == SQUARE_FLOOR ? '.' : '#';
    }
    if (kind == SQUARE_WALL) {
        return "+-|#"[y % 2 * 2 + x % 2];
    }
    return "  :?@TL$M^v><"[kind]; /* in the order of Square */
}

void sheet_write_text(FILE *out, const Sheet *sheet, bool coloured) {
    for (int y = 0; y < sheet->rows; y++) {
        int spaces = 0; /* held back, so that no line ends in one */
        for (int x = 0; x < sheet->columns; x++) {
            char letter = letter_of(sheet, x, y);
            bool wide = sheet->of_rooms && x % 2 == 1;
            bool solid = letter == '-' || letter == '#';
            for (int i = -wide; i <= wide; i++) {
                if (letter == ' ' || (i != 0 && !solid)) {
                    spaces++;
                    continue;
                }
                for (; spaces > 0; spaces--) {
                    putc(' ', out);
                }
                if (coloured && (*sheet_at(sheet, x, y) & SQUARE_ROUTE) != 0) {
                    fprintf(out, "\x1b[1;31m%c\x1b[0m", letter);
                } else {
                    putc(letter, out);
                }
            }
        }
        putc('\n', out);
    }
}
