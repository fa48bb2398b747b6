/* `maze --style print`: checks that the options suit a printed page, and writes it. */
#ifndef TOMBFALL_CLI_MAZE_PRINT_H
#define TOMBFALL_CLI_MAZE_PRINT_H

#include "cli/maze_io.h"
#include "sim/rules.h"

/* `form` is what --format or the ending of --output asked for. */
bool maze_print(const Args *args, Form form, const Rules *rules, Problem *problem);

#endif
