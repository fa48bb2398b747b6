#include "format/table_text.h"

#include <string.h>

void table_write(Table table, char text[TABLE_TEXT_SIZE]) {
    for (int i = 0; i < TABLE_ENTRIES; i++) {
        text[i] = "01R"[row_has(table.wall, i) + 2 * row_has(table.random, i)];
    }
    text[TABLE_ENTRIES] = '\0';
}

bool table_parse(const char *text, Table *table, Problem *problem) {
    Table read = {0};
    size_t count = 0;
    for (; *text != '\0'; text++) {
        if (strchr(" \t\r\n", *text) != NULL) {
            continue;
        }
        if (strchr("01Rr?", *text) == NULL) {
            return problem_set(problem, "letter %zu of the table is not 0, 1 or R", count + 1);
        }
        if (count < TABLE_ENTRIES && *text != '0') {
            *(*text == '1' ? &read.wall : &read.random) |= 1U << count;
        }
        count++;
    }
    if (count != TABLE_ENTRIES) {
        return problem_set(problem, "the table has %zu letters, and needs 32", count);
    }
    *table = read;
    return true;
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
