/* The options that each command had in release 1.0.0.
 *
 * An option may be shortened to any start of its name that no other option shares. A new option
 * could make such a form ambiguous, and so break a user's script. The parser therefore tries the
 * released options first: `--se` is still `--seed`, although there is now a `--set`. */
#ifndef TOMBFALL_CLI_RELEASED_OPTIONS_H
#define TOMBFALL_CLI_RELEASED_OPTIONS_H

#include <stdbool.h>

/* Both are names, and the option's has no dashes in front. */
bool released_options_include(const char *command, const char *option);

#endif
