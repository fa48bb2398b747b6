#include "cli/help.h"

#include "cli/run_options.h"

#include <stdio.h>

enum { HELP_COLUMN = 24 };

/* A term too long for its column gets a line of its own. */
static void print_entry(const char *prefix, const char *name, const char *value, const char *help) {
    int used =
        printf("  %s%s%s%s", prefix, name, value != NULL ? " " : "", value != NULL ? value : "");
    if (used > HELP_COLUMN - 2) {
        putchar('\n');
        used = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - used, "", help);
}

static void print_options(const char *title, const Option *options) {
    if (options == NULL) {
        return;
    }
    printf("\n%s:\n", title);
    for (; options->name != NULL; options++) {
        print_entry("--", options->name, options->value, options->help);
    }
}

static void print_run_options(const Command *command) {
    fputs(command->takes_run_options ? "\nRun options:\n" : "", stdout);
    for (const Option *option = RUN_OPTIONS; option->name != NULL; option++) {
        if (command_lists(command, option)) {
            print_entry("--", option->name, option->value, option->help);
        }
    }
}

static void print_examples(const Command *command) {
    for (int i = 0; i < COMMAND_MAX_EXAMPLES && command->examples[i] != NULL; i++) {
        printf("%s  %s\n", i == 0 ? "\nExamples:\n" : "", command->examples[i]);
    }
}

void help_print_overview(const Command *usual) {
    puts("Usage: tombfall [COMMAND] [OPTION]...\n\n"
         "An endless, mirrored, scrolling maze game. With no command, it plays.\n\nCommands:");
    for (const Command *const *command = COMMANDS; *command != NULL; command++) {
        print_entry("", (*command)->name, (*command)->operand, (*command)->summary);
    }
    print_options("Options of play", usual->options);
    print_run_options(usual);
    puts("\n'tombfall COMMAND --help' lists a command's options; --version prints the version.");
    print_examples(usual);
}

void help_print_command(const Command *command) {
    printf("Usage: tombfall %s%s%s [OPTION]...\n\n%s.\n", command->name,
           command->operand != NULL ? " " : "", command->operand != NULL ? command->operand : "",
           command->summary);
    print_options("Options", command->options);
    print_run_options(command);
    print_examples(command);
}
