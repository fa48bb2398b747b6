#include "proof/table_text.h"

#include "maze/table.h"

#include <string.h>

void table_write(Table table, char text[TABLE_TEXT_SIZE]) {
    for (int i = 0; i < TABLE_ENTRIES; i++) {
        text[i] = "01R"[table_get(table, i)];
    }
    text[TABLE_ENTRIES] = '\0';
}

static bool is_one_of(const char *set, char c) {
    return c != '\0' && strchr(set, c) != NULL;
}

static bool is_letter(char c) {
    return is_one_of("01Rr?", c);
}

static TableEntry entry_of(char letter) {
    return letter == '0' ? ENTRY_FLOOR : letter == '1' ? ENTRY_WALL : ENTRY_RANDOM;
}

static void add_letter(Table *table, size_t *count, char letter) {
    if (*count < TABLE_ENTRIES) {
        table_set(table, (int)*count, entry_of(letter));
    }
    ++*count;
}

static bool check_count(size_t count, Problem *problem) {
    return count == TABLE_ENTRIES ||
           problem_set(problem, "the table has %zu letters, and needs 32", count);
}

bool table_parse(const char *text, Table *table, Problem *problem) {
    Table read = {0};
    size_t count = 0;
    for (; *text != '\0'; text++) {
        if (is_letter(*text)) {
            add_letter(&read, &count, *text);
        } else if (!is_one_of(" \t\r\n", *text)) {
            return problem_set(problem, "letter %zu of the table is not 0, 1 or R", count + 1);
        }
    }
    if (!check_count(count, problem)) {
        return false;
    }
    *table = read;
    return true;
}

bool table_is_letters(const char *text) {
    size_t letters = 0;
    for (const char *c = text; *c != '\0'; c++) {
        letters += is_letter(*c) || *c == ' ';
    }
    return strpbrk(text, "./\\") == NULL && 4 * letters >= 3 * strlen(text);
}

/* A file is read as words. A word is a run of characters that are not separators. */
typedef struct {
    const char *at;
    const char *end;
    size_t line;
} Reader;

typedef struct {
    const char *text;
    size_t length; /* 0 at the end of the file */
    size_t line;
} Word;

/* Bytes outside ASCII separate too: they are a BOM, or a word processor's dashes and spaces. */
static bool is_separator(char c) {
    return is_one_of(" \t\r\n#=-:>,;|\"'`", c) || (unsigned char)c >= 0x80;
}

static void skip_line(Reader *reader) {
    while (reader->at < reader->end && !is_one_of("\r\n", *reader->at)) {
        reader->at++;
    }
}

static Word next_word(Reader *reader) {
    while (reader->at < reader->end && is_separator(*reader->at)) {
        char c = *reader->at++;
        bool before_lf = reader->at < reader->end && *reader->at == '\n';
        reader->line += c == '\n' || (c == '\r' && !before_lf);
        if (c == '#') {
            skip_line(reader);
        }
    }
    Word word = {reader->at, 0, reader->line};
    for (; reader->at < reader->end && !is_separator(*reader->at); reader->at++) {
        word.length++;
    }
    return word;
}

static size_t count_of(const char *set, Word word) {
    size_t count = 0;
    for (size_t i = 0; i < word.length; i++) {
        count += is_one_of(set, word.text[i]);
    }
    return count;
}

/* Skips a title line. A title has letters and does not start like a pattern, so a mistyped entry is
 * never taken for one. */
static bool skip_title(Reader *reader) {
    Reader line = *reader;
    Word first = next_word(&line);
    skip_line(&line);
    Word whole = {first.text, (size_t)(line.at - first.text), first.line};
    size_t prose = count_of("abcdefghijklmnopqstuvwxyzABCDEFGHIJKLMNOPQSTUVWXYZ", whole);
    if (prose < 2 || count_of("01", first) >= TABLE_PATTERN_CELLS - 1) {
        return false;
    }
    *reader = line;
    return true;
}

static bool refuse_word(Word word, const char *wanted, Problem *problem) {
    int shown = word.length < 40 ? (int)word.length : 40;
    return problem_set(problem, "line %zu: '%.*s' is not %s", word.line, shown, word.text, wanted);
}

static bool read_letters(Reader reader, Table *table, Problem *problem) {
    size_t count = 0;
    for (Word word; (word = next_word(&reader)).length > 0;) {
        if (count_of("01Rr?", word) < word.length) {
            return refuse_word(word, "an entry such as 00110=1, or letters 0, 1 and R", problem);
        }
        for (size_t i = 0; i < word.length; i++) {
            add_letter(table, &count, word.text[i]);
        }
    }
    return check_count(count, problem);
}

static bool read_entries(Reader reader, Table *table, uint32_t *missing, Problem *problem) {
    for (Word key; (key = next_word(&reader)).length > 0;) {
        if (key.length != TABLE_PATTERN_CELLS || count_of("01", key) != key.length) {
            return refuse_word(key, "a pattern of five cells, each 0 or 1", problem);
        }
        Word value = next_word(&reader);
        if (value.length == 0 || value.line != key.line) {
            return problem_set(problem, "line %zu: %.5s has no value", key.line, key.text);
        }
        if (value.length != 1 || !is_letter(*value.text)) {
            return refuse_word(value, "0, 1 or R", problem);
        }
        int entry = 0;
        for (size_t i = 0; i < key.length; i++) {
            entry = entry << 1 | (key.text[i] == '1');
        }
        if (!row_has(*missing, entry) && table_get(*table, entry) != entry_of(*value.text)) {
            return problem_set(problem, "line %zu: %.5s already has another value", key.line,
                               key.text);
        }
        table_set(table, entry, entry_of(*value.text));
        *missing &= ~(1U << entry);
    }
    return true;
}

/* Tells a file of entries from one of 32 letters. Entries start with a five-cell pattern, or with
 * nearly that and a single letter. Grouped letters never do, because five does not divide 32. */
static bool holds_entries(Reader reader) {
    Word first = next_word(&reader);
    Word second = next_word(&reader);
    bool near_miss = first.length + 1 >= TABLE_PATTERN_CELLS &&
                     first.length <= TABLE_PATTERN_CELLS + 1 && second.length == 1;
    return near_miss ||
           (first.length == TABLE_PATTERN_CELLS && count_of("01", first) == first.length);
}

bool table_file_parse(const char *bytes, size_t size, Table *table, uint32_t *missing,
                      Problem *problem) {
    if (memchr(bytes, '\0', size) != NULL) {
        return problem_set(problem, "it is not plain text: save it as UTF-8");
    }
    Reader reader = {bytes, bytes + size, 1};
    while (skip_title(&reader)) {
    }
    bool entries = holds_entries(reader);
    Table read = {.wall = UINT32_MAX};
    *missing = entries ? UINT32_MAX : 0;
    if (entries ? !read_entries(reader, &read, missing, problem)
                : !read_letters(reader, &read, problem)) {
        return false;
    }
    *table = read;
    return true;
}

void table_write_missing(uint32_t missing, char text[TABLE_MISSING_SIZE]) {
    char *at = text;
    for (int entry = 0; entry < TABLE_ENTRIES; entry++) {
        if (!row_has(missing, entry)) {
            continue;
        }
        if (at != text) {
            *at++ = ' ';
        }
        for (int cell = TABLE_PATTERN_CELLS - 1; cell >= 0; cell--) {
            *at++ = "01"[entry >> cell & 1];
        }
    }
    *at = '\0';
}

bool first_row_parse(const char *text, Cells *walls, int *width, Problem *problem) {
    size_t length = strlen(text);
    if (length < ROW_MIN_WIDTH || length > ROW_MAX_WIDTH) {
        return problem_set(problem, "the first row has %zu cells, and needs from 2 to 60", length);
    }
    size_t known = strspn(text, "#1.0");
    if (known < length) {
        return problem_set(problem, "cell %zu of the first row is not # or .", known + 1);
    }
    *width = (int)length;
    *walls = 0;
    for (int x = 0; x < *width; x++) {
        *walls |= text[x] == '#' || text[x] == '1' ? row_bit(x) : 0;
    }
    return true;
}
