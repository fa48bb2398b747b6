/* The run option --set NAME=VALUE. */
#ifndef TOMBFALL_CLI_DIAL_OPTIONS_H
#define TOMBFALL_CLI_DIAL_OPTIONS_H

#include "cli/args.h"
#include "sim/rules.h"

/* Call it once the version and the bits are settled. If a dial is set twice, the last value counts.
 */
bool dial_options_read(const Args *args, Rules *rules, Problem *problem);

#endif
