/* --help, written from the commands' own tables. */
#ifndef TOMBFALL_CLI_HELP_H
#define TOMBFALL_CLI_HELP_H

#include "cli/command.h"

/* The list of commands, and the options of the default one. */
void help_print_overview(const Command *usual);
void help_print_command(const Command *command);

#endif
