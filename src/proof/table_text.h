/* Reads and writes a rule table, as 32 letters or as a file of entries. Also reads a first row. */
#ifndef TOMBFALL_PROOF_TABLE_TEXT_H
#define TOMBFALL_PROOF_TABLE_TEXT_H

#include "base/problem.h"
#include "maze/spec.h"

#include <stddef.h>

enum {
    TABLE_TEXT_SIZE = TABLE_ENTRIES + 1,
    TABLE_PATTERN_CELLS = 5,
    TABLE_MISSING_SIZE = TABLE_ENTRIES * (TABLE_PATTERN_CELLS + 1),
    TABLE_FILE_LIMIT = 1 << 20, /* bytes */
};

/* 1 is wall, 0 floor and R random; the entry for abcde is at that binary number. */
void table_write(Table table, char text[TABLE_TEXT_SIZE]);

/* Reads what table_write writes. It also takes lower case, ? for R, and spaces between groups. */
bool table_parse(const char *text, Table *table, Problem *problem);

/* Whether an option's value is meant as letters, rightly typed or not, rather than a file name. */
bool table_is_letters(const char *text);

/* Reads entries such as `00110=1` or `00110 - 1`, or the 32 letters. It skips a title, blank lines
 * and comments after #. Entries that the file leaves out are wall, and are set in `*missing`. */
bool table_file_parse(const char *bytes, size_t size, Table *table, uint32_t *missing,
                      Problem *problem);

/* Writes the patterns of the missing entries, such as "00000 10111". */
void table_write_missing(uint32_t missing, char text[TABLE_MISSING_SIZE]);

/* Reads '#' or '1' as wall and '.' or '0' as floor. */
bool first_row_parse(const char *text, Cells *walls, int *width, Problem *problem);

#endif
