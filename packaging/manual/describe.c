/* Writes the man page or the bash completion: copies a template, and in place of each marker line
 * puts what the commands' option tables say. */
#include "cli/run_options.h"
#include "sim/presets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Text in which nothing is a roff request or escape, and a dash can be pasted into a shell. */
static void put_roff(FILE *out, const char *before, const char *text, const char *after) {
    fputs(before, out);
    for (; *text != '\0'; text++) {
        if (*text == '-') {
            fputs("\\-", out);
        } else if (*text == '\\') {
            fputs("\\e", out);
        } else if (*text == '\'') {
            fputs("\\(aq", out);
        } else {
            fputc(*text, out);
        }
    }
    fputs(after, out);
}

static void man_options(FILE *out, const Option *options) {
    for (; options != NULL && options->name != NULL; options++) {
        put_roff(out, ".TP\n\\fB\\-\\-", options->name, "\\fR");
        if (options->value != NULL) {
            put_roff(out, " \\fI", options->value, "\\fR");
        }
        put_roff(out, "\n\\&", options->help, "\n");
    }
}

/* Names the run options that affect a command, unless all of them do. */
static void man_run_options(FILE *out, const Command *command) {
    bool all = true;
    for (const Option *option = RUN_OPTIONS; option->name != NULL; option++) {
        all &= command_lists(command, option);
    }
    fputs(all ? "It takes the run options" : "It takes these run options:", out);
    for (const Option *option = RUN_OPTIONS; option->name != NULL && !all; option++) {
        if (command_lists(command, option)) {
            put_roff(out, "\n\\fB\\-\\-", option->name, "\\fR");
        }
    }
    fputs(".\n", out);
}

static void man_command(FILE *out, const Command *command) {
    put_roff(out, ".SS \"", command->name, command->operand != NULL ? " " : "");
    put_roff(out, "", command->operand != NULL ? command->operand : "", "\"\n");
    put_roff(out, "", command->summary, ".\n");
    if (command->takes_run_options) {
        man_run_options(out, command);
    }
    man_options(out, command->options);
    for (int i = 0; i < COMMAND_MAX_EXAMPLES && command->examples[i] != NULL; i++) {
        put_roff(out, i == 0 ? ".PP\n.EX\n" : ".EX\n", command->examples[i], "\n.EE\n");
    }
}

static void bash_option(FILE *out, const Option *option) {
    fprintf(out, "\n            [--%s]='%s'", option->name,
            option->value != NULL ? option->value : "");
}

static void bash_command(FILE *out, const Command *command) {
    fprintf(out, "    %s)\n        operand='%s'\n        takes+=(", command->name,
            command->operand != NULL ? command->operand : "");
    for (const Option *option = command->options; option != NULL && option->name != NULL;
         option++) {
        bash_option(out, option);
    }
    for (const Option *option = RUN_OPTIONS; option->name != NULL; option++) {
        if (command_lists(command, option)) {
            bash_option(out, option);
        }
    }
    fputs(")\n        ;;\n", out);
}

static void bash_name(FILE *out, const Command *command) {
    fprintf(out, "        %s\n", command->name);
}

static void each_command(FILE *out, void (*put)(FILE *, const Command *)) {
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        put(out, *command);
    }
}

static void expand(FILE *out, const char *line) {
    if (strcmp(line, "@MAN_TITLE@\n") == 0) {
        fputs(".TH TOMBFALL 6 2026-12-25 \"Tombfall " TOMBFALL_VERSION "\" Games\n", out);
    } else if (strcmp(line, "@MAN_COMMANDS@\n") == 0) {
        each_command(out, man_command);
    } else if (strcmp(line, "@MAN_RUN_OPTIONS@\n") == 0) {
        man_options(out, RUN_OPTIONS);
    } else if (strcmp(line, "@BASH_NAMES@\n") == 0) {
        each_command(out, bash_name);
    } else if (strcmp(line, "@BASH_COMMANDS@\n") == 0) {
        each_command(out, bash_command);
    } else if (strcmp(line, "@BASH_PRESETS@\n") == 0) {
        for (const char *const *name = PRESET_NAMES; *name != NULL; name++) {
            fprintf(out, "            %s\n", *name);
        }
    } else {
        fputs(line, out);
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: tombfall_describe TEMPLATE OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    FILE *in = fopen(argv[1], "r");
    FILE *out = in != NULL ? fopen(argv[2], "w") : NULL;
    if (out == NULL) {
        perror(in != NULL ? argv[2] : argv[1]);
        return EXIT_FAILURE;
    }
    for (char line[256]; fgets(line, sizeof line, in) != NULL;) {
        expand(out, line);
    }
    fclose(in);
    return fclose(out) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
