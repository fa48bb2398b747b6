/* The run option --preset, which names a built-in preset or one that was saved in the Lab. */
#ifndef TOMBFALL_CLI_PRESET_OPTION_H
#define TOMBFALL_CLI_PRESET_OPTION_H

#include "cli/args.h"
#include "sim/rules.h"

/* Gives the preset's rules for an endless solo run on seed 0, or arcade's if none is named. A
 * built-in name always means the built-in preset, and then no file is read. */
bool preset_option_read(const Args *args, Rules *rules, Problem *problem);

#endif
