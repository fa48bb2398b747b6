#include "analysis/tile_text.h"

#include <inttypes.h>
#include <stdlib.h>

#define AT_COLUMN "line %" PRId64 ", column %" PRId64 ": "

/* What the reader's `cells` hold. The lowest bit is set for floor. */
enum { CELL_WALL = 0, CELL_FLOOR = 1, CELL_START = 3, CELL_END = 5 };

/* One row of text, decoded into the reader's `cells`. */
typedef struct {
    int count;
    int marked; /* cells up to the last that is not blank */
    bool has_marker;
} Decoded;

static int64_t column_of(Lines line, const char *at) {
    int64_t column = 1;
    for (; line.at < at; column++) {
        lines_take_sign(&line);
    }
    return column;
}

static bool refuse_character(const TileReader *reader, Lines line, const char *at,
                             Problem *problem) {
    int64_t column = column_of(line, at);
    Lines rest = {at, line.end, 0};
    lines_take_sign(&rest);
    uint8_t lead = (uint8_t)*at;
    int length = lead < 0x80 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    if (lead < ' ' || (lead >= 0x7f && lead < 0xc2) || lead > 0xf4 || rest.at != at + length) {
        return problem_set(problem, AT_COLUMN "%s (byte 0x%02x)", line.number, column,
                           lead < 0x80 ? "unknown character" : "this is not UTF-8 text", lead);
    }
    return problem_set(
        problem, AT_COLUMN "unknown character '%.*s'; %s", line.number, column, length, at,
        reader->digits ? "a wall is 1 and floor is 0 (for a door table, give --as doors)"
                       : "a maze has one sign for wall, such as #, and . or a space for floor");
}

/* Moves `text` past the fraction of a number, if one starts at `at`. */
static bool skip_fraction(Lines *text, const char *at) {
    Lines rest = {at, text->end, 0};
    if (*at != ',') {
        lines_skip_zero_fraction(&rest);
    }
    text->at = rest.at > at ? rest.at : text->at;
    return rest.at > at;
}

/* Takes a row from `rest`, which is part of `line`: up to its end, or to a closing bracket. */
static bool decode(const TileReader *reader, Lines line, Lines *rest, Decoded *row,
                   Problem *problem) {
    Sign wall = reader->digits ? SIGN_ONE : SIGN_WALL; /* the Sign for floor comes next after it */
    uint8_t *cells = reader->cells;
    Decoded read = {0};
    bool field_is_empty = true;
    Lines text = *rest;
    while (text.at < text.end && read.count <= TILES_MAX_COLUMNS) {
        const char *at = text.at;
        Sign sign = lines_take_sign(&text);
        if ((unsigned)(sign - wall) <= 1 || (sign == SIGN_BLOCK && !reader->digits)) {
            cells[read.count++] = sign == wall + 1;
            read.marked = read.count;
            field_is_empty = false;
        } else if (reader->digits && !field_is_empty && skip_fraction(&text, at)) {
            continue;
        } else if (sign == SIGN_START || sign == SIGN_END) {
            cells[read.count++] = sign == SIGN_START ? CELL_START : CELL_END;
            read.marked = read.count;
            read.has_marker = true;
            field_is_empty = false;
        } else if (sign == SIGN_CLOSE && reader->digits) {
            break;
        } else if (sign == SIGN_COMMA && reader->fields) {
            cells[read.count] = CELL_FLOOR;
            read.count += field_is_empty;
            field_is_empty = true;
        } else if (reader->blank && !reader->fields) {
            if (sign != SIGN_SPACE) {
                return refuse_character(reader, line, at, problem);
            }
            cells[read.count++] = CELL_FLOOR;
        } else if (sign < SIGN_SPACE || (sign >= SIGN_OPEN && !reader->digits)) {
            return refuse_character(reader, line, at, problem);
        }
    }
    if (reader->fields && field_is_empty && read.count > 0 && read.count <= TILES_MAX_COLUMNS) {
        cells[read.count++] = CELL_FLOOR;
    }
    if (read.count > TILES_MAX_COLUMNS) {
        return problem_set(problem, "line %" PRId64 " is past the limit of %d columns", line.number,
                           TILES_MAX_COLUMNS);
    }
    *rest = text;
    *row = read;
    return true;
}

static Lines without_trailing_tabs(Lines line) {
    while (line.end > line.at && line.end[-1] == '\t') {
        line.end--;
    }
    return line;
}

static bool next_line(const TileReader *reader, Lines *text, Lines *line) {
    bool more = lines_next(text, line);
    *line = reader->fields ? *line : without_trailing_tabs(*line);
    return more;
}

/* Picks the alphabet, and how floor is written. Returns whether walls are blocks. */
static bool judge_signs(TileReader *reader, Lines sample) {
    int64_t counts[SIGN_COUNT] = {0};
    int64_t rows = 0;
    for (Lines line; next_line(reader, &sample, &line);) {
        bool has_cell = false;
        while (line.at < line.end) {
            Sign sign = lines_take_sign(&line);
            counts[sign]++;
            has_cell |= sign < SIGN_SPACE;
            if (sign == SIGN_ONE || sign == SIGN_ZERO) {
                lines_skip_zero_fraction(&line);
            }
        }
        rows += has_cell;
    }
    int64_t symbols = counts[SIGN_WALL] + counts[SIGN_BLOCK] + counts[SIGN_FLOOR];
    reader->digits = counts[SIGN_ONE] + counts[SIGN_ZERO] > symbols;
    bool no_floor = counts[reader->digits ? SIGN_ZERO : SIGN_FLOOR] == 0;
    reader->fields = no_floor && counts[SIGN_COMMA] >= rows && rows > 0 && counts[SIGN_OPEN] == 0;
    reader->blank = reader->fields || (no_floor && !reader->digits && counts[SIGN_SPACE] > 0);
    return counts[SIGN_BLOCK] > 0;
}

static bool is_paired(const uint8_t *cells, int count) {
    int x = 0;
    while (x + 1 < count && ((cells[x] ^ cells[x + 1]) & CELL_FLOOR) == 0) {
        x += 2;
    }
    return x == count;
}

/* Finds the width, and whether rows were trimmed or tiles doubled. */
static bool judge_rows(TileReader *reader, Lines sample, Problem *problem) {
    int widest = 0;
    bool uneven = false;
    bool closed_left = false;
    for (Lines line; next_line(reader, &sample, &line);) {
        for (Lines rest = line; rest.at < rest.end;) {
            Decoded row;
            if (!decode(reader, line, &rest, &row, problem)) {
                return false;
            }
            if (row.marked == 0) {
                continue;
            }
            reader->width = reader->width > 0 ? reader->width : row.count;
            uneven |= row.count != reader->width;
            widest = row.marked > widest ? row.marked : widest;
            reader->open_left |= reader->blank && reader->cells[0] == CELL_FLOOR;
            closed_left |= reader->cells[0] != CELL_FLOOR;
            reader->doubled &= is_paired(reader->cells, row.marked);
        }
    }
    reader->padded_width = reader->blank && !uneven ? reader->width : 0;
    reader->width = reader->blank ? widest : reader->width;
    reader->doubled &= reader->width % 2 == 0 && reader->width >= 6;
    if (reader->blank && !closed_left) {
        reader->note = "every row starts with a blank, which is read as floor";
    } else if (reader->padded_width > reader->width) {
        reader->note = "every row ends with a blank, which is not read as floor";
    } else if (reader->doubled) {
        reader->note = "every block is doubled, so two characters are read as one tile";
    }
    return reader->width > 0 || problem_set(problem, "there is no maze in it");
}

bool tile_text_begin(TileReader *reader, Lines sample, Problem *problem) {
    *reader = (TileReader){.cells = malloc(TILES_MAX_COLUMNS + 1)};
    if (reader->cells == NULL) {
        return problem_set(problem, "out of memory");
    }
    reader->doubled = judge_signs(reader, sample);
    if (!judge_rows(reader, sample, problem)) {
        return false;
    }
    reader->tiles = tiles_empty(reader->doubled ? reader->width / 2 : reader->width);
    return true;
}

/* Adds a row from the first `count` cells; the rest of it is floor. */
static bool add_row(TileReader *reader, int count, int64_t line, Problem *problem) {
    Tiles *tiles = &reader->tiles;
    if (!tiles_add_solid_row(tiles)) {
        return problem_set(problem,
                           "line %" PRId64 ": the maze is past the limit of %d tiles, or "
                           "the memory ran out",
                           line, TILES_MAX);
    }
    int64_t at = tiles_at(tiles, 0, tiles->rows - 1);
    int given = count >> reader->doubled;
    for (int left = 0; left < tiles->columns; left += 64) {
        uint64_t word = UINT64_MAX;
        for (int x = left + 63 < given ? left + 63 : given - 1; x >= left; x--) {
            word = word << 1 | (reader->cells[x << reader->doubled] & CELL_FLOOR);
        }
        plane_set_word(tiles->floor, at + left, word & row_span(tiles->columns - left));
    }
    return true;
}

static bool refuse_ragged(const TileReader *reader, Lines line, int count, Problem *problem) {
    /* The column of the first cell too many, or the one after the row. */
    Lines rest = line;
    for (int cells = 0; rest.at < rest.end;) {
        Lines next = rest;
        Sign sign = lines_take_sign(&next);
        cells += sign < SIGN_SPACE || (reader->blank && !reader->fields);
        if (cells > reader->width) {
            break;
        }
        rest = next;
    }
    return problem_set(problem, AT_COLUMN "ragged row: it has %d cells, and those above have %d",
                       line.number, column_of(line, rest.at), count, reader->width);
}

static bool take_markers(TileReader *reader, int count, int64_t line, Problem *problem) {
    for (int x = 0; x < count; x++) {
        Place place = {x >> reader->doubled, (int)reader->tiles.rows - 1};
        if (reader->cells[x] > CELL_FLOOR &&
            !marks_add(&reader->tiles.marks, reader->cells[x] == CELL_START, place, line,
                       problem)) {
            return false;
        }
    }
    return true;
}

static bool take_row(TileReader *reader, Lines line, Decoded row, Problem *problem) {
    bool all_floor =
        row.marked == 0 && reader->blank && row.count >= reader->width &&
        (reader->fields || row.count == reader->width || row.count == reader->padded_width);
    if (row.marked == 0 && !all_floor) {
        reader->pending += reader->blank && reader->tiles.rows > 0;
        return true;
    }
    if (all_floor) {
        reader->note = "a line of blanks as wide as the maze is read as a row of floor";
    }
    if (reader->pending > 0 && (!reader->open_left || reader->fields)) {
        reader->note = "an empty line between rows is skipped";
        reader->pending = 0;
    }
    int count = reader->blank ? row.marked : row.count;
    if (count > reader->width || (count < reader->width && !reader->blank)) {
        return refuse_ragged(reader, line, count, problem);
    }
    if (reader->doubled && !is_paired(reader->cells, count)) {
        return problem_set(problem, "line %" PRId64 ": its blocks are not doubled like those above",
                           line.number);
    }
    for (; reader->pending > 0; reader->pending--) {
        reader->note = "an empty line between rows is read as a row of floor";
        if (!add_row(reader, 0, line.number, problem)) {
            return false;
        }
    }
    return add_row(reader, count, line.number, problem) &&
           (!row.has_marker || take_markers(reader, count, line.number, problem));
}

bool tile_text_feed(TileReader *reader, Lines *text, Problem *problem) {
    for (Lines line; next_line(reader, text, &line);) {
        Lines rest = line;
        do {
            Decoded row;
            if (!decode(reader, line, &rest, &row, problem) ||
                !take_row(reader, line, row, problem)) {
                return false;
            }
        } while (rest.at < rest.end);
    }
    return true;
}

/* Counts the floor on the maze's edge that has no marker, and keeps one such place. */
static int64_t count_openings(const Tiles *tiles, Place *opening) {
    int64_t count = 0;
    for (int y = 0; y < tiles->rows; y++) {
        int step = y == 0 || y == tiles->rows - 1 || tiles->columns == 1 ? 1 : tiles->columns - 1;
        for (Place place = {0, y}; place.x < tiles->columns; place.x += step) {
            if (tiles_is_floor(tiles, place.x, y) && !marks_is_start(&tiles->marks, place) &&
                !marks_is_end(&tiles->marks, place)) {
                *opening = place;
                count++;
            }
        }
    }
    return count;
}

const char *tile_text_settle_marks(Tiles *tiles) {
    Marks *marks = &tiles->marks;
    if (marks_given(marks)) {
        return NULL;
    }
    if (!marks->has_start && marks->end_count == 0) {
        int x = 0;
        while (x < tiles->columns && !tiles_is_floor(tiles, x, 0)) {
            x++;
        }
        return x < tiles->columns ? NULL
                                  : "the first row is solid; to judge another way than from top to "
                                    "bottom, mark a start with S and an end with E";
    }
    Place opening;
    if (count_openings(tiles, &opening) == 1) {
        marks_complete(marks, opening);
        return "the gap in the outer wall is taken for the start or the end that is not marked";
    }
    *marks = (Marks){0};
    return "it does not mark both a start and an end, so it is judged from top to bottom";
}

void tile_text_end(TileReader *reader) {
    free(reader->cells);
    reader->cells = NULL;
}
