#include "server/commands/line.h"

#include "files/files.h"
#include "server/call.h"

#include <ctype.h>
#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { FIRST_OPTION_CODE = 256 }; /* clear of getopt's own characters */

static const struct {
    const char *name, *value, *help;
} OPTIONS[OPTION_COUNT] = {
    [OPTION_DATA_DIR] = {"data-dir", "DIR", "the folder that holds the database"},
    [OPTION_HOST] = {"host", "ADDRESS", "where to listen (127.0.0.1); 0.0.0.0 is everywhere"},
    [OPTION_PORT] = {"port", "N", "the port (1982); 0 picks a free one"},
    [OPTION_WEB] = {"web", "FOLDER", "serve the browser game from this folder"},
    [OPTION_TRUSTED_PROXY] = {"trusted-proxy", "IP", "believe its X-Forwarded-For; repeatable"},
    [OPTION_RATE_FACTOR] = {"rate-factor", "N", "multiply the rate limits (1); 0 lifts them"},
    [OPTION_CODE] = {"code", "RULES", "a code, whose seed is replaced; or a preset's name"},
    [OPTION_OPENS] = {"opens", "TIME", "such as now, +2h or 2030-01-31T18:00Z"},
    [OPTION_CLOSES] = {"closes", "TIME", "a run must have arrived by then"},
    [OPTION_ATTEMPTS] = {"attempts", "N", "how many each player has"},
    [OPTION_PLAYER] = {"player", "NAME", "a player, in any letter case"},
    [OPTION_RUN] = {"run", "ID", "a run"},
    [OPTION_RACE] = {"race", "ID", "a race"},
    [OPTION_INVITATIONS] = {"invitations", "N", "how many to print; each admits one player"},
    [OPTION_TITLE] = {"title", "TEXT", "what pages and the game call it"},
    [OPTION_TO] = {"to", "NAME", "the new name"},
    [OPTION_OUTPUT] = {"output", "FILE", "a file that does not exist yet"},
    [OPTION_JSON] = {"json", NULL, "print JSON"},
    [OPTION_HELP] = {"help", NULL, ""},
    [OPTION_VERSION] = {"version", NULL, ""},
};

static bool add_proxies(Proxies *proxies, const char *list, Problem *problem) {
    for (size_t size = 0;; list += size + 1) {
        size = strcspn(list, ",");
        if (proxies->count == MAX_PROXIES) {
            return problem_set(problem, "--trusted-proxy takes at most %d addresses", MAX_PROXIES);
        }
        if (!address_parse(list, size, &proxies->addresses[proxies->count++])) {
            return problem_set(problem, "--trusted-proxy takes a numeric address, not '%.*s'",
                               (int)size, list);
        }
        if (list[size] == '\0') {
            return true;
        }
    }
}

/* The first word names the command, and a second is its operand. */
static bool take_word(CommandLine *line, const ServerCommand *commands, const char *word,
                      Problem *problem) {
    if (line->named) {
        bool expected = line->command->operand != NULL && line->operand == NULL;
        line->operand = word;
        return expected ||
               problem_set(problem, "%s does not expect '%s'", line->command->name, word);
    }
    while (commands->name != NULL && strcmp(commands->name, word) != 0) {
        commands++;
    }
    line->command = commands;
    line->named = true;
    return commands->name != NULL ||
           problem_set(problem, "there is no command '%s'; see 'tombfall-server --help'", word);
}

static bool check_options(const CommandLine *line, Problem *problem) {
    const ServerCommand *command = line->command;
    unsigned needs = command->needs | WITH(DATA_DIR);
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (line->values[i] != NULL && ((needs | command->takes) >> i & 1U) == 0) {
            return problem_set(problem, "%s has no option --%s", command->name, OPTIONS[i].name);
        }
    }
    for (int i = 0; i < OPTION_COUNT; i++) {
        if ((needs >> i & 1U) != 0 && (line->values[i] == NULL || line->values[i][0] == '\0')) {
            return problem_set(problem, "%s needs --%s %s", command->name, OPTIONS[i].name,
                               OPTIONS[i].value);
        }
    }
    return true;
}

bool line_parse(CommandLine *line, const ServerCommand *commands, int argc, char **argv,
                Problem *problem) {
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++) {
        int takes = OPTIONS[i].value != NULL ? required_argument : no_argument;
        table[i] = (struct option){OPTIONS[i].name, takes, NULL, FIRST_OPTION_CODE + i};
    }
    *line = (CommandLine){.command = commands};
    for (int code; (code = getopt_long(argc, argv, "-:h", table, NULL)) != -1;) {
        int option = code == 'h' ? OPTION_HELP : code - FIRST_OPTION_CODE;
        const char *value = optarg != NULL ? optarg : "";
        if (option >= 0) {
            line->values[option] = value;
        } else if (code != 1) {
            return problem_set(problem, code == ':' ? "%s needs a value" : "there is no option %s",
                               argv[optind - 1]);
        }
        if ((code == 1 && !take_word(line, commands, value, problem)) ||
            (option == OPTION_TRUSTED_PROXY && !add_proxies(&line->proxies, value, problem))) {
            return false;
        }
    }
    return line->values[OPTION_HELP] != NULL || line->values[OPTION_VERSION] != NULL ||
           check_options(line, problem);
}

void line_print_help(const CommandLine *line, const ServerCommand *commands) {
    const ServerCommand *command = line->command;
    printf("Usage: tombfall-server %s%s%s --data-dir DIR [OPTION]...\n\n%s.\n\nOptions:\n",
           line->named ? command->name : "[COMMAND]", command->operand != NULL ? " " : "",
           command->operand != NULL ? command->operand : "", command->summary);
    for (int i = 0; i < OPTION_COUNT; i++) {
        if (((command->needs | command->takes | WITH(DATA_DIR)) >> i & 1U) != 0) {
            int used = printf("  --%s %s", OPTIONS[i].name,
                              OPTIONS[i].value != NULL ? OPTIONS[i].value : "");
            printf("%*s%s\n", 22 - used, "", OPTIONS[i].help);
        }
    }
    if (!line->named) {
        puts("\nThe organiser's commands, which work while the server runs:");
        for (command = commands + 1; command->name != NULL; command++) {
            printf("  %-20s%s\n", command->name, command->summary);
        }
        puts("\n'tombfall-server COMMAND --help' lists a command's options.");
    }
}

bool line_number(const CommandLine *line, ServerOption option, int64_t min, int64_t max,
                 int64_t *value, Problem *problem) {
    const char *text = line->values[option];
    if (text == NULL) {
        return true;
    }
    *value = call_read_number(text);
    return (*value >= min && *value <= max) ||
           problem_set(problem,
                       "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'",
                       OPTIONS[option].name, min, max, text);
}

bool line_title(const CommandLine *line, char *title, size_t size, Problem *problem) {
    const char *text = line->values[OPTION_TITLE];
    if (text == NULL) {
        return true;
    }
    json_t *as_utf8 = json_string(text);
    bool ok = as_utf8 != NULL && strlen(text) < size;
    json_decref(as_utf8);
    for (const char *at = text; *at != '\0'; at++) {
        ok = ok && !iscntrl((unsigned char)*at);
    }
    snprintf(title, size, "%s", text);
    return ok ||
           problem_set(problem, "--title takes one line of UTF-8, of at most %zu bytes", size - 1);
}

bool line_database_path(const CommandLine *line, bool create, char *path, Problem *problem) {
    const char *folder = line->values[OPTION_DATA_DIR];
    /* SQLite would read a path that starts with "file:" as a URI. */
    if (snprintf(path, PATH_SIZE, "%s%s/" DATABASE_FILE, folder[0] == '/' ? "" : "./", folder) >=
        PATH_SIZE) {
        return problem_set(problem, "the path of --data-dir is too long");
    }
    return create
               ? files_make_folder(folder, problem)
               : !files_missing(path) || problem_set(problem, "%s holds no " DATABASE_FILE, folder);
}

bool line_print_json(const CommandLine *line, const json_t *result) {
    if (line->values[OPTION_JSON] == NULL) {
        return false;
    }
    json_dumpf(result, stdout, 0);
    putchar('\n');
    return true;
}
