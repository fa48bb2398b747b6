#include "cli/command.h"

#include <stddef.h>

#define COMMAND(name) extern const Command command_##name;
#include "command_list.h"
#undef COMMAND

const Command *const COMMANDS[] = {
#define COMMAND(name) &command_##name,
#include "command_list.h"
    NULL};
