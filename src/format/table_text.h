/* A rule table as 32 letters, and a first row as cells. */
#ifndef TOMBFALL_FORMAT_TABLE_TEXT_H
#define TOMBFALL_FORMAT_TABLE_TEXT_H

#include "format/problem.h"
#include "maze/spec.h"

enum { TABLE_TEXT_SIZE = TABLE_ENTRIES + 1 };

/* 1 is wall, 0 floor and R random; the entry for abcde is at that binary number. */
void table_write(Table table, char text[TABLE_TEXT_SIZE]);

/* Also takes lower case, ? for R, and spaces between groups. */
bool table_parse(const char *text, Table *table, Problem *problem);

/* Reads '#' or '1' as wall and '.' or '0' as floor. */
bool first_row_parse(const char *text, Cells *walls, int *width, Problem *problem);

#endif
