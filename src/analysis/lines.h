/* The lines of a maze or a door table as people keep them: ended by LF, CRLF or CR, and perhaps
 * under a byte-order mark, blank lines, a title or the opening of a C array. */
#ifndef TOMBFALL_ANALYSIS_LINES_H
#define TOMBFALL_ANALYSIS_LINES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *at;
    const char *end;
    int64_t number; /* of the line at `at`, from 1 */
} Lines;

/* The text from its first line of data on; all of it, if no line looks like data. Blank lines just
 * above that line are kept. A line that is mostly data is never taken for a title, so a slip in
 * the first row is reported and not skipped. */
Lines lines_after_title(const char *bytes, size_t size);

/* Takes the next line, without its ending. A Markdown code fence comes out empty. */
bool lines_next(Lines *lines, Lines *line);

/* Steps over a C comment, if the text starts with one. */
bool lines_skip_comment(Lines *lines);

/* Steps over `prefix`, if the text starts with it. */
bool lines_take(Lines *lines, const char *prefix);

/* Steps over the .0, .000e+00 or E+00 that other programs write after a whole number. */
void lines_skip_zero_fraction(Lines *lines);

/* What a character means in a tile maze or a table. */
typedef enum {
    SIGN_OTHER,
    SIGN_WALL,  /* # */
    SIGN_FLOOR, /* a dot, a light block, or the o of a drawn route */
    SIGN_ONE,
    SIGN_ZERO,
    SIGN_BLOCK, /* a dark block: a wall */
    SIGN_DIGIT, /* 2 to 9 */
    SIGN_SPACE,
    SIGN_COMMA, /* also a semicolon or a tab */
    SIGN_QUOTE,
    SIGN_OPEN, /* a brace or a square bracket */
    SIGN_CLOSE,
    SIGN_COUNT
} Sign;

extern const uint8_t LINES_ASCII_SIGNS[128];

Sign lines_take_wide_sign(Lines *lines);

/* Takes one UTF-8 character from text that is not empty. */
static inline Sign lines_take_sign(Lines *lines) {
    uint8_t byte = (uint8_t)*lines->at;
    if (byte >= 128) {
        return lines_take_wide_sign(lines);
    }
    lines->at++;
    return (Sign)LINES_ASCII_SIGNS[byte];
}

#endif
