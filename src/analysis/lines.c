#include "analysis/lines.h"

#include <ctype.h>
#include <string.h>

const uint8_t LINES_ASCII_SIGNS[128] = {
    ['#'] = SIGN_WALL,   ['.'] = SIGN_FLOOR, ['o'] = SIGN_FLOOR,  ['0'] = SIGN_ZERO,
    ['1'] = SIGN_ONE,    ['2'] = SIGN_DIGIT, ['3'] = SIGN_DIGIT,  ['4'] = SIGN_DIGIT,
    ['5'] = SIGN_DIGIT,  ['6'] = SIGN_DIGIT, ['7'] = SIGN_DIGIT,  ['8'] = SIGN_DIGIT,
    ['9'] = SIGN_DIGIT,  [' '] = SIGN_SPACE, [','] = SIGN_COMMA,  [';'] = SIGN_COMMA,
    ['\t'] = SIGN_COMMA, ['"'] = SIGN_QUOTE, ['\''] = SIGN_QUOTE, ['{'] = SIGN_OPEN,
    ['['] = SIGN_OPEN,   ['}'] = SIGN_CLOSE, [']'] = SIGN_CLOSE,
};

static const struct {
    const char *text;
    Sign sign;
} WIDE_SIGNS[] = {
    {"█", SIGN_BLOCK}, {"▓", SIGN_BLOCK},        {"▒", SIGN_BLOCK}, {"■", SIGN_BLOCK},
    {"⬛", SIGN_BLOCK}, {"░", SIGN_FLOOR},        {"□", SIGN_FLOOR}, {"⬜", SIGN_FLOOR},
    {"·", SIGN_FLOOR}, {"\xc2\xa0", SIGN_SPACE},
};

bool lines_take(Lines *lines, const char *prefix) {
    const char *at = lines->at;
    for (; *prefix != '\0'; prefix++, at++) {
        if (at == lines->end || *at != *prefix) {
            return false;
        }
    }
    lines->at = at;
    return true;
}

Sign lines_take_wide_sign(Lines *lines) {
    for (size_t i = 0; i < sizeof WIDE_SIGNS / sizeof *WIDE_SIGNS; i++) {
        if (lines_take(lines, WIDE_SIGNS[i].text)) {
            lines_take(lines, "\xef\xb8\x8f"); /* asks for the emoji's look */
            return WIDE_SIGNS[i].sign;
        }
    }
    do {
        lines->at++;
    } while (lines->at < lines->end && (*lines->at & 0xc0) == 0x80);
    return SIGN_OTHER;
}

static bool take_ending(Lines *lines) {
    bool ended = lines_take(lines, "\r");
    ended |= lines_take(lines, "\n");
    lines->number += ended;
    return ended;
}

bool lines_next(Lines *lines, Lines *line) {
    const char *at = lines->at;
    while (at < lines->end && *at != '\n' && *at != '\r') {
        at++;
    }
    *line = (Lines){lines->at, at, lines->number};
    lines->at = at;
    bool more = take_ending(lines) || line->at < line->end;
    if (lines_take(line, "```")) {
        line->at = line->end;
    }
    return more;
}

bool lines_skip_comment(Lines *lines) {
    if (lines_take(lines, "//")) {
        Lines rest = *lines;
        Lines line;
        lines_next(&rest, &line);
        lines->at = line.end;
        return true;
    }
    if (!lines_take(lines, "/*")) {
        return false;
    }
    while (lines->at < lines->end && !lines_take(lines, "*/")) {
        if (!take_ending(lines)) {
            lines->at++;
        }
    }
    return true;
}

void lines_skip_zero_fraction(Lines *lines) {
    if (lines_take(lines, ".0")) {
        while (lines_take(lines, "0")) {
        }
    }
    if (!lines_take(lines, "e+00")) {
        lines_take(lines, "E+00");
    }
}

typedef enum { LINE_BLANK, LINE_TITLE, LINE_DATA } LineKind;

static LineKind kind_of(Lines line) {
    int64_t data = 0;
    int64_t other = 0;
    int64_t letters = 0;
    int64_t groups = 0; /* of data, between other things */
    bool in_group = false;
    bool has_word = false;
    bool word_first = false;
    while (line.at < line.end) {
        bool letter = isalpha((unsigned char)*line.at) != 0;
        Sign sign = lines_take_sign(&line);
        letters = letter ? letters + 1 : 0;
        bool is_other = sign == SIGN_OTHER || letter;
        bool is_data = !is_other && (sign < SIGN_SPACE || sign > SIGN_QUOTE);
        other += is_other;
        data += is_data;
        groups += is_data && !in_group;
        in_group = is_data;
        has_word |= letters >= 3;
        word_first |= has_word && data == 0;
    }
    if (data + other == 0) {
        return LINE_BLANK;
    }
    bool worded = has_word && (data < 2 * other || (word_first && groups <= 2));
    return data < other || worded ? LINE_TITLE : LINE_DATA;
}

/* The bracket in a line such as `int map[] = {6, 12,`, or NULL. */
static const char *find_initialiser(Lines line) {
    const char *equals = memchr(line.at, '=', (size_t)(line.end - line.at));
    line.at = equals != NULL ? equals + 1 : line.end;
    while (lines_take(&line, " ") || lines_take(&line, "\t")) {
    }
    return line.at < line.end && (*line.at == '{' || *line.at == '[') ? line.at : NULL;
}

Lines lines_after_title(const char *bytes, size_t size) {
    Lines all = {bytes, bytes + size, 1};
    lines_take(&all, "\xef\xbb\xbf");
    Lines start = all;
    for (Lines rest = all, line;;) {
        Lines indented = rest;
        while (lines_take(&indented, " ") || lines_take(&indented, "\t")) {
        }
        if (lines_take(&indented, "```")) {
            lines_next(&rest, &line);
            start = rest;
            continue;
        }
        if (lines_skip_comment(&indented)) {
            start = rest = indented;
            continue;
        }
        if (!lines_next(&rest, &line)) {
            return all;
        }
        const char *bracket = find_initialiser(line);
        if (bracket != NULL) {
            return (Lines){bracket, all.end, line.number};
        }
        LineKind kind = kind_of(line);
        if (kind == LINE_DATA) {
            return start;
        }
        start = kind == LINE_TITLE ? rest : start;
    }
}
