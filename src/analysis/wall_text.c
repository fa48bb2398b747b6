#include "analysis/wall_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { WIDEST_ROOM = 8 }; /* in characters; anything wider is a frame around tiles */

/* Where the posts stand. */
typedef struct {
    char post;
    Lines above;                  /* the text before the first line of posts */
    Lines drawing;                /* from that line to the last line of posts */
    int64_t margin, pitch, width; /* in characters */
    int64_t post_lines;
} Lattice;

static Lines trimmed(Lines line) {
    while (lines_take(&line, " ") || lines_take(&line, "\t")) {
    }
    while (line.end > line.at && (line.end[-1] == ' ' || line.end[-1] == '\t')) {
        line.end--;
    }
    return line;
}

static bool has(Lines line, char c) {
    return memchr(line.at, c, (size_t)(line.end - line.at)) != NULL;
}

/* A drawing may leave out the posts along a straight wall, so the line may start with a bar. */
static bool is_post_line(Lines line, char post) {
    line = trimmed(line);
    return line.end - line.at >= 3 &&
           (*line.at == post
                ? line.end[-1] == post || line.end[-1] == '|' || has(line, '-')
                : *line.at == '|' && (has(line, '-') || (post == '+' && has(line, post))));
}

static bool opens_drawing(Lines line) {
    line = trimmed(line);
    if (line.end - line.at < 3 || strchr("+o.", *line.at) == NULL || line.end[-1] != *line.at) {
        return false;
    }
    for (const char *at = line.at; at < line.end; at++) {
        if (*at != *line.at && strchr("- ^v", *at) == NULL && !lines_is_maze_letter(*at)) {
            return false;
        }
    }
    return has(line, '-') || *line.at == '+';
}

static int64_t common_divisor(int64_t a, int64_t b) {
    while (b != 0) {
        int64_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool find_lattice(Lines text, Lattice *lattice) {
    lines_take(&text, "\xef\xbb\xbf");
    *lattice = (Lattice){.above = text};
    Lines line;
    do {
        lattice->drawing = text;
        if (!lines_next(&text, &line)) {
            return false;
        }
    } while (!opens_drawing(line));
    lattice->above.end = line.at;
    lattice->post = *trimmed(line).at;
    lattice->margin = trimmed(line).at - line.at;
    lattice->width = trimmed(line).end - trimmed(line).at - 1;
    lattice->pitch = lattice->width;
    do {
        if (!is_post_line(line, lattice->post)) {
            continue;
        }
        lattice->post_lines++;
        lattice->drawing.end = line.end;
        for (int64_t x = 0; x < lattice->width && lattice->margin + x < line.end - line.at; x++) {
            if (line.at[lattice->margin + x] == lattice->post) {
                lattice->pitch = common_divisor(lattice->pitch, x);
            }
        }
    } while (lines_next(&text, &line));
    return lattice->post_lines >= 2 && lattice->pitch >= 2 && lattice->pitch <= WIDEST_ROOM &&
           has(lattice->drawing, '-');
}

bool wall_text_recognise(Lines sample) {
    Lattice lattice;
    return find_lattice(sample, &lattice);
}

typedef struct {
    Lattice lattice;
    Rooms *rooms;
    int row;     /* the row of rooms under the last line of posts; -1 before the first */
    Lines line;  /* the one being read */
    bool spaced; /* a line has come since the last line of posts */
} Reader;

static void shut(Rooms *rooms, int x, int y, Door door) {
    if (x >= 0 && x < rooms->columns && y >= 0 && y < rooms->rows) {
        rooms->cells[y * rooms->columns + x] &= (uint8_t)~door_bit(door);
    }
}

/* Reads one character, which stands `offset` to the right of the first post. A marker in a gap of
 * the outer wall belongs to the room inside it. */
static bool read_character(Reader *reader, char c, int64_t offset, bool on_posts,
                           Problem *problem) {
    static const char CONTENTS[] = "TL$M";
    Rooms *rooms = reader->rooms;
    bool inside = offset >= 0 && offset <= reader->lattice.width;
    int x = (int)(offset / reader->lattice.pitch);
    int y = reader->row;
    bool between = inside && offset % reader->lattice.pitch == 0;
    Place room = {x < 0 ? 0 : x < rooms->columns ? x : rooms->columns - 1, y - (y == rooms->rows)};
    Sign sign = (uint8_t)c < 128 ? (Sign)LINES_ASCII_SIGNS[(uint8_t)c] : SIGN_OTHER;
    const char *content = c != '\0' ? strchr(CONTENTS, c) : NULL;
    if (c == ' ' || (c == '\t' && !inside) ||
        (on_posts && between && (c == reader->lattice.post || c == '-' || c == '|'))) {
        return true;
    }
    if (sign == SIGN_START || sign == SIGN_END) {
        return marks_add(&rooms->marks, sign == SIGN_START, room, reader->line.number, problem);
    }
    if (inside && on_posts && !between && (c == '-' || c == '^' || c == 'v')) {
        shut(rooms, x, c != '^' ? y : -1, NORTH);
        shut(rooms, x, c != 'v' ? y - 1 : -1, SOUTH);
    } else if (!on_posts && between && (c == '|' || c == '<' || c == '>')) {
        shut(rooms, c != '<' ? x : -1, y, WEST);
        shut(rooms, c != '>' ? x - 1 : -1, y, EAST);
    } else if (inside && !on_posts && !between && content != NULL) {
        rooms->cells[y * rooms->columns + x] |= (uint8_t)(ROOM_TRAP << (content - CONTENTS));
    } else if (!inside || (sign != SIGN_FLOOR && c != '*' && c != ':' && (c != '#' || between))) {
        return problem_set(problem,
                           "line %" PRId64 ", column %" PRId64
                           ": '%c' does not fit a drawing whose "
                           "posts (%c) are %" PRId64 " apart",
                           reader->line.number, offset + reader->lattice.margin + 1,
                           (uint8_t)c < 128 ? c : '?', reader->lattice.post, reader->lattice.pitch);
    }
    return true;
}

static bool read_line(Reader *reader, Problem *problem) {
    Lines line = reader->line;
    bool on_posts = is_post_line(line, reader->lattice.post);
    if (on_posts && reader->row >= 0 && !reader->spaced) {
        return problem_set(problem, "line %" PRId64 ": a line of rooms is missing above it",
                           line.number);
    }
    reader->row += on_posts;
    reader->spaced = !on_posts;
    for (const char *at = line.at; at < line.end; at++) {
        if (!read_character(reader, *at, at - line.at - reader->lattice.margin, on_posts,
                            problem)) {
            return false;
        }
    }
    return true;
}

/* A line of rooms that lies outside the drawing is refused, where other text is skipped. */
static bool check_outside(Lines text, const char *wall, Problem *problem) {
    for (Lines line; lines_next(&text, &line);) {
        line = trimmed(line);
        if (lines_take(&line, "|")) {
            return problem_set(problem,
                               "line %" PRId64 ": these rooms have no line of posts %s them",
                               line.number, wall);
        }
    }
    return true;
}

/* Shuts the gaps in the outer wall. Returns how many there were, and keeps the first two. */
static int shut_gaps(Rooms *rooms, Place gaps[2]) {
    int count = 0;
    for (int room = 0; room < rooms_count(rooms); room++) {
        Place place = rooms_place(rooms, room);
        bool marked = marks_is_start(&rooms->marks, place) || marks_is_end(&rooms->marks, place);
        for (Door door = 0; door < DOOR_COUNT; door++) {
            if (rooms_is_gate(rooms, room, door)) {
                shut(rooms, place.x, place.y, door);
                gaps[count < 2 ? count : 1] = place;
                count += !marked;
            }
        }
    }
    return count;
}

/* Contests start in the south-west corner, and end in the four rooms at the centre. */
static void mark_as_contest(Rooms *rooms) {
    Marks *marks = &rooms->marks;
    marks->start = marks->has_start ? marks->start : (Place){0, rooms->rows - 1};
    marks->has_start = true;
    for (int i = 0, given = marks->end_count; i < 4 && given == 0; i++) {
        marks->ends[marks->end_count++] =
            (Place){(rooms->columns - i % 2) / 2, (rooms->rows - i / 2) / 2};
    }
}

/* Settles where the way starts and ends. Returns a note if that was a guess. */
static const char *settle_ends(Rooms *rooms, char post) {
    Marks *marks = &rooms->marks;
    bool unmarked = !marks->has_start && marks->end_count == 0;
    if (unmarked && rooms_find_gate(rooms, NORTH) != ROOM_NONE &&
        rooms_find_gate(rooms, SOUTH) != ROOM_NONE) {
        return NULL;
    }
    Place gaps[2];
    int count = shut_gaps(rooms, gaps);
    if (marks_given(marks)) {
        return NULL;
    }
    if (count == 1 + unmarked) {
        for (int i = 0; i < count; i++) {
            marks_complete(marks, gaps[i]);
        }
        return "a gap in the outer wall is taken for a start or an end that is not marked";
    }
    if (post != '+') {
        mark_as_contest(rooms);
        return "where S or G is not marked, the way is from the bottom left to the centre";
    }
    if (!marks->has_start) {
        marks_complete(marks, (Place){0, 0});
    }
    if (marks->end_count == 0) {
        marks_complete(marks, (Place){rooms->columns - 1, rooms->rows - 1});
    }
    return "where S or E is not marked, the way is from the top left to the bottom right";
}

static bool read_drawing(Reader *reader, Lines text, Problem *problem) {
    Lines drawing = reader->lattice.drawing;
    while (lines_next(&drawing, &reader->line)) {
        if (!read_line(reader, problem)) {
            return false;
        }
    }
    return check_outside(reader->lattice.above, "above", problem) &&
           check_outside((Lines){drawing.end, text.end, drawing.number}, "below", problem);
}

bool wall_text_parse(Lines text, Rooms *rooms, const char **note, Problem *problem) {
    Reader reader = {.rooms = rooms, .row = -1};
    if (!find_lattice(text, &reader.lattice)) {
        return problem_set(problem, "its posts are not evenly spaced");
    }
    if (!rooms_create(rooms, reader.lattice.width / reader.lattice.pitch,
                      reader.lattice.post_lines - 1, problem)) {
        return false;
    }
    memset(rooms->cells, ROOM_DOORS, (size_t)rooms_count(rooms));
    if (!read_drawing(&reader, text, problem)) {
        rooms_free(rooms);
        return false;
    }
    *note = settle_ends(rooms, reader.lattice.post);
    return true;
}
