#include "cli/command.h"

#include <string.h>

#define COMMAND(name) extern const Command command_##name;
#include "command_list.h"
#undef COMMAND

const Command *const COMMANDS[] = {
#define COMMAND(name) &command_##name,
#include "command_list.h"
    NULL};

bool command_lists(const Command *command, const Option *run_option) {
    for (const Option *own = command->options; own != NULL && own->name != NULL; own++) {
        if (strcmp(own->name, run_option->name) == 0) {
            return false;
        }
    }
    size_t length = strlen(run_option->name);
    for (const char *word = command->unlisted; word != NULL && *word != '\0';) {
        size_t letters = strcspn(word, " ");
        if (letters == length && strncmp(word, run_option->name, length) == 0) {
            return false;
        }
        word += letters + strspn(word + letters, " ");
    }
    return command->takes_run_options;
}
