/* The command line of tombfall-server. Parsing and --help come from one table of options, and from
 * each command's list of those that it takes. */
#ifndef TOMBFALL_SERVER_COMMANDS_LINE_H
#define TOMBFALL_SERVER_COMMANDS_LINE_H

#include "server/address.h"
#include "server/db/database.h"

typedef enum {
    OPTION_DATA_DIR,
    OPTION_HOST,
    OPTION_PORT,
    OPTION_WEB,
    OPTION_TRUSTED_PROXY,
    OPTION_RATE_FACTOR,
    OPTION_CODE,
    OPTION_OPENS,
    OPTION_CLOSES,
    OPTION_ATTEMPTS,
    OPTION_PLAYER,
    OPTION_RUN,
    OPTION_RACE,
    OPTION_INVITATIONS,
    OPTION_TITLE,
    OPTION_TO,
    OPTION_OUTPUT,
    OPTION_JSON,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} ServerOption;

#define WITH(name) (1U << OPTION_##name)

typedef struct CommandLine CommandLine;

typedef struct {
    const char *name; /* NULL ends a list */
    const char *summary;
    const char *operand;   /* the words that it may be given, as --help shows them; or NULL */
    unsigned needs, takes; /* sets of options; every command also needs --data-dir */
    bool (*run)(const CommandLine *line, Problem *problem);
} ServerCommand;

struct CommandLine {
    const ServerCommand *command;
    bool named; /* false if the command is the first of the list, by default */
    const char *operand;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a flag */
    Proxies proxies;
};

bool line_parse(CommandLine *line, const ServerCommand *commands, int argc, char **argv,
                Problem *problem);

void line_print_help(const CommandLine *line, const ServerCommand *commands);

/* Leaves `*value` alone if the option was not given. */
bool line_number(const CommandLine *line, ServerOption option, int64_t min, int64_t max,
                 int64_t *value, Problem *problem);

/* --title, which must be one line of UTF-8 that fits `size` bytes with its NUL. */
bool line_title(const CommandLine *line, char *title, size_t size, Problem *problem);

/* The database's path, in PATH_SIZE bytes. With `create` it makes the folder; without, the file
 * must be there, so that a mistyped folder is not taken for an empty server. */
bool line_database_path(const CommandLine *line, bool create, char *path, Problem *problem);

/* Prints the result as JSON if --json was given, and returns whether it did. */
bool line_print_json(const CommandLine *line, const json_t *result);

#endif
