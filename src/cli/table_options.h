/* What the commands that study a table share. */
#ifndef TOMBFALL_CLI_TABLE_OPTIONS_H
#define TOMBFALL_CLI_TABLE_OPTIONS_H

#include "cli/args.h"
#include "maze/spec.h"

#include <jansson.h>

/* Reads the run options as one unmirrored half of `entombed`, with no fix-ups and no guard. */
bool table_options_read(const Args *args, MazeSpec *spec, Problem *problem);

/* Returns an object with the keys table, edges, width and first_row. */
json_t *table_options_json(const MazeSpec *spec);

/* Prints the options that choose this table again, with no line end. */
void table_options_print(const MazeSpec *spec);

#endif
