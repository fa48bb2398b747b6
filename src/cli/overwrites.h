/* Keeps a command from writing over a file that it reads, or writing one file twice. */
#ifndef TOMBFALL_CLI_OVERWRITES_H
#define TOMBFALL_CLI_OVERWRITES_H

#include "cli/args.h"

/* Fails if an output is the same file as another that the command line names, by whatever path or
 * link, or as the file that standard input was redirected from. */
bool overwrites_check(const Args *args, Problem *problem);

#endif
