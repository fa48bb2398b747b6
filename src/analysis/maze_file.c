#include "analysis/maze_file.h"

#include "analysis/alphabet.h"
#include "analysis/door_text.h"
#include "analysis/sheet.h"
#include "analysis/tile_text.h"
#include "analysis/titles.h"
#include "analysis/wall_text.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    FILE *stream;
    char *bytes;
    size_t size;
    int64_t total; /* bytes read from the stream */
    bool ended;
    size_t whole; /* the bytes up to the end of the last whole line */
    Sheet sheet;
    Alphabet alphabet;
} Source;

/* Reads until `bytes` holds `room` of them. */
static bool fill(Source *source, size_t room, Problem *problem) {
    size_t count = fread(source->bytes + source->size, 1, room - source->size, source->stream);
    source->size += count;
    source->total += (int64_t)count;
    source->ended = source->size < room;
    source->whole = source->size;
    if (!source->ended) {
        /* A CR that comes last may be half of a CRLF. */
        source->whole -= source->bytes[source->size - 1] == '\r';
        while (source->whole > 0 && source->bytes[source->whole - 1] != '\n' &&
               source->bytes[source->whole - 1] != '\r') {
            source->whole--;
        }
    }
    return ferror(source->stream) == 0 || problem_set(problem, "%s", strerror(errno));
}

static bool check_is_text(const Source *source, Problem *problem) {
    Lines text = {source->bytes, source->bytes + source->size, 1};
    if (lines_take(&text, "\xff\xfe") || lines_take(&text, "\xfe\xff")) {
        return problem_set(problem, "it is UTF-16 text: save it as UTF-8");
    }
    for (; text.at < text.end; text.at++) {
        if ((uint8_t)*text.at < '\t') {
            return problem_set(problem, "it is a binary file, not UTF-8 text (byte %td is 0x%02x)",
                               text.at - source->bytes + 1, (unsigned)*text.at);
        }
    }
    return true;
}

typedef struct {
    int64_t signs[SIGN_COUNT];
    int64_t longest; /* digits in a number */
    bool listed;     /* some line has several numbers */
} Census;

static Census take_census(Lines text) {
    Census census = {0};
    for (Lines line; lines_next(&text, &line);) {
        int64_t digits = 0;
        bool after_number = false;
        while (line.at < line.end) {
            if (lines_skip_comment(&line)) {
                continue;
            }
            Sign sign = lines_take_sign(&line);
            bool digit = lines_is_digit(sign);
            bool in_word = sign == SIGN_OTHER || sign == SIGN_START || sign == SIGN_END;
            census.signs[sign]++;
            if (digit) {
                lines_skip_zero_fraction(&line);
            }
            census.listed |= digit && digits == 0 && after_number;
            digits = digit ? digits + 1 : in_word ? digits : 0;
            after_number |= digit;
            census.longest = digits > census.longest ? digits : census.longest;
        }
    }
    return census;
}

/* A table of only 0 and 1 is tiles: as rooms it would have no south door, and so no entrance. A
 * table with a rare other digit is tiles too, and the reader then reports that digit as a slip. */
static MazeKind guess_kind(Lines text) {
    Census census = take_census(text);
    int64_t ones = census.signs[SIGN_ONE];
    int64_t bits = ones + census.signs[SIGN_ZERO];
    int64_t others = census.signs[SIGN_DIGIT];
    if (census.signs[SIGN_WALL] + census.signs[SIGN_FLOOR] + census.signs[SIGN_BLOCK] >=
        bits + others) {
        return MAZE_TILES;
    }
    if (!census.listed) {
        return others > 0 && 4 * others > ones && census.longest <= 3 ? MAZE_DOORS : MAZE_TILES;
    }
    if (census.longest == 1) {
        return ones >= 3 * others ? MAZE_TILES : MAZE_DOORS;
    }
    return others > 0 ? MAZE_DOORS : MAZE_EITHER;
}

/* A file that is too large is refused before it is read. A pipe is refused once it has given too
 * much. */
static bool check_size(const Source *source, int64_t limit, const char *kind, Problem *problem) {
    int64_t size = source->total;
    long here = ftell(source->stream);
    if (here >= 0 && fseek(source->stream, 0, SEEK_END) == 0) {
        size += ftell(source->stream) - here;
        fseek(source->stream, here, SEEK_SET);
    }
    return size <= limit ||
           problem_set(problem, "it is larger than the limit of %" PRId64 " MiB for a %s",
                       limit >> 20, kind);
}

static void add_note(MazeFile *file, const char *note) {
    if (note != NULL && file->note_count < MAZE_FILE_MAX_NOTES) {
        file->notes[file->note_count++] = note;
    }
}

/* Brings the rest of a map of rooms into memory. */
static bool read_whole(Source *source, Problem *problem) {
    if (source->ended) {
        return true;
    }
    char *grown = realloc(source->bytes, MAZE_FILE_DOOR_BYTES + 1);
    if (grown == NULL) {
        return problem_set(problem, "out of memory");
    }
    source->bytes = grown;
    size_t sampled = source->whole;
    if (!fill(source, MAZE_FILE_DOOR_BYTES + 1, problem) ||
        !check_size(source, MAZE_FILE_DOOR_BYTES, "map of rooms", problem)) {
        return false;
    }
    sheet_hide_index(&source->sheet, source->bytes + sampled, source->size - sampled);
    return true;
}

static bool read_doors(Source *source, int width, MazeFile *file, Problem *problem) {
    file->kind = MAZE_DOORS;
    return read_whole(source, problem) &&
           door_text_parse(source->bytes, source->size, width, &file->rooms, problem);
}

static bool read_walls(Source *source, MazeFile *file, Problem *problem) {
    const char *note = NULL;
    file->kind = MAZE_DOORS;
    bool ok = read_whole(source, problem) &&
              wall_text_parse((Lines){source->bytes, source->bytes + source->size, 1}, &file->rooms,
                              &note, problem);
    add_note(file, note);
    return ok;
}

/* Ends `text` after the last whole line in hand. */
static bool cut_at_line(const Source *source, Lines *text, Problem *problem) {
    text->end = source->bytes + source->whole;
    return source->ended ||
           (check_size(source, MAZE_FILE_TILE_BYTES, "tile maze", problem) &&
            (text->end > text->at ||
             problem_set(problem, "line %" PRId64 " is longer than the limit of 1 MiB",
                         text->number)));
}

static bool feed_tiles(Source *source, Lines text, TileReader *reader, Problem *problem) {
    if (!cut_at_line(source, &text, problem) || !tile_text_begin(reader, text, problem)) {
        return false;
    }
    while (tile_text_feed(reader, &text, problem)) {
        if (source->ended) {
            return true;
        }
        source->size -= source->whole;
        text.at = memmove(source->bytes, text.end, source->size);
        if (!fill(source, MAZE_FILE_PIECE, problem) || !cut_at_line(source, &text, problem)) {
            return false;
        }
        sheet_hide_index(&source->sheet, source->bytes, source->whole);
        alphabet_rewrite(&source->alphabet, source->bytes, source->whole);
    }
    return false;
}

static bool read_tiles(Source *source, Lines text, MazeFile *file, Problem *problem) {
    const Alphabet *alphabet = &source->alphabet;
    TileReader reader = {0};
    bool ok = feed_tiles(source, text, &reader, problem);
    tile_text_end(&reader);
    file->kind = MAZE_TILES;
    file->tiles = reader.tiles;
    if (!ok) {
        return false;
    }
    add_note(file, reader.note);
    add_note(file, tile_text_settle_marks(&file->tiles));
    return alphabet->header == NULL ||
           (file->tiles.rows == alphabet->rows && file->tiles.columns == alphabet->columns) ||
           problem_set(problem,
                       "its header gives height %" PRId64 " and width %" PRId64
                       ", but the map has %" PRId64 " rows of %d",
                       alphabet->rows, alphabet->columns, file->tiles.rows, file->tiles.columns);
}

/* Whether a short text reads as a door table. One line of numbers above symbols is their size. */
static bool reads_as_doors(Source *source, MazeFile *file) {
    Problem ignored;
    if (source->ended && read_doors(source, 0, file, &ignored) &&
        (file->rooms.rows > 1 || !source->alphabet.symbols)) {
        return true;
    }
    rooms_free(&file->rooms);
    return false;
}

static bool read_source(Source *source, MazeKind kind, int width, MazeFile *file,
                        Problem *problem) {
    if (!fill(source, MAZE_FILE_PIECE, problem) || !check_is_text(source, problem)) {
        return false;
    }
    Lines sample = {source->bytes, source->bytes + source->whole, 1};
    source->sheet = sheet_judge(sample);
    sheet_hide_labels(&source->sheet, source->bytes, source->whole);
    add_note(file, source->sheet.note);
    const Alphabet *alphabet = &source->alphabet;
    source->alphabet = alphabet_judge(sample);
    if (kind != MAZE_TILES && alphabet->symbols && wall_text_recognise(sample)) {
        return read_walls(source, file, problem);
    }
    if (kind == MAZE_DOORS) {
        return read_doors(source, width, file, problem);
    }
    if (kind == MAZE_DOORS_FIRST && reads_as_doors(source, file)) {
        return true;
    }
    alphabet_rewrite(alphabet, source->bytes, source->whole);
    Lines text = alphabet->header != NULL
                     ? (Lines){alphabet->header, sample.end, alphabet->header_lines + 1}
                     : titles_skip(source->bytes, source->size, alphabet->symbols);
    MazeKind found = kind == MAZE_TILES ? kind : guess_kind(text);
    if (found == MAZE_EITHER) {
        return problem_set(problem, "cannot tell whether it is a door table or a tile maze: give "
                                    "--as doors or --as tiles");
    }
    return found == MAZE_DOORS ? read_doors(source, width, file, problem)
                               : read_tiles(source, text, file, problem);
}

bool maze_file_read(FILE *stream, MazeKind kind, int width, MazeFile *file, Problem *problem) {
    *file = (MazeFile){0};
    Source source = {.stream = stream, .bytes = malloc(MAZE_FILE_PIECE)};
    bool ok = source.bytes != NULL ? read_source(&source, kind, width, file, problem)
                                   : problem_set(problem, "out of memory");
    free(source.bytes);
    if (!ok) {
        maze_file_free(file);
    }
    return ok;
}

void maze_file_free(MazeFile *file) {
    tiles_free(&file->tiles);
    rooms_free(&file->rooms);
}
