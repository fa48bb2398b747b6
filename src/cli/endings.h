/* The ending of an output file's name, as a promise about what is in the file.
 *
 * An ending that names no format, such as .out or .dat, is always accepted. */
#ifndef TOMBFALL_CLI_ENDINGS_H
#define TOMBFALL_CLI_ENDINGS_H

#include "cli/args.h"

/* Refuses the file of `option` if its ending names a well-known format that is not in `written`,
 * which lists endings such as ".png .svg". */
bool endings_check(const Args *args, const char *option, const char *written, Problem *problem);

/* Refuses the file of `option` if it cannot be written, or is standard output. A command calls this
 * first, so that nobody learns of a bad path only after their best run, or a long search. */
bool endings_try_file(const Args *args, const char *option, Problem *problem);

#endif
