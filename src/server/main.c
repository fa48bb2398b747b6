/* tombfall-server: runs one command. Nothing else exits, or reports a command's failure. */
#include "server/commands/commands.h"
#include "server/secret.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum { EXIT_BAD_INPUT = 2 };

static const ServerCommand COMMANDS[] = {
    {"serve", "Host leaderboards, races and the browser game",
     .takes = WITH(HOST) | WITH(PORT) | WITH(WEB) | WITH(TITLE) | WITH(TRUSTED_PROXY) |
              WITH(RATE_FACTOR),
     .run = command_serve},
    {"race", "Make a race on a secret seed, and print its invitations",
     .needs = WITH(CODE) | WITH(OPENS) | WITH(CLOSES) | WITH(ATTEMPTS) | WITH(INVITATIONS),
     .takes = WITH(TITLE) | WITH(JSON), .run = command_race},
    {"invite", "Print more invitations to a race", .needs = WITH(RACE) | WITH(INVITATIONS),
     .takes = WITH(JSON), .run = command_invite},
    {"close", "Close a race now", .needs = WITH(RACE), .run = command_close},
    {"list", "List the players, runs, boards or races", "[players|runs|boards|races]",
     .takes = WITH(PLAYER) | WITH(JSON), .run = command_list},
    {"remove", "Delete a player, a run or a race", .takes = WITH(PLAYER) | WITH(RUN) | WITH(RACE),
     .run = command_remove},
    {"rename", "Change a player's name", .needs = WITH(PLAYER) | WITH(TO), .run = command_rename},
    {"ban", "Take a player off the boards, and refuse their token", .needs = WITH(PLAYER),
     .run = command_ban},
    {"unban", "Lift a ban", .needs = WITH(PLAYER), .run = command_unban},
    {"token", "Replace a player's token, and print the new one", .needs = WITH(PLAYER),
     .run = command_token},
    {"backup", "Copy the database to a file", .needs = WITH(OUTPUT), .run = command_backup},
    {0}};

static bool run(int argc, char **argv, Problem *problem) {
    CommandLine line;
    if (!line_parse(&line, COMMANDS, argc, argv, problem)) {
        return false;
    }
    if (line.values[OPTION_VERSION] != NULL) {
        puts("tombfall-server " TOMBFALL_VERSION);
        return true;
    }
    if (line.values[OPTION_HELP] != NULL) {
        line_print_help(&line, COMMANDS);
        return true;
    }
    return secret_begin(problem) && line.command->run(&line, problem);
}

int main(int argc, char **argv) {
    umask(077);               /* the database holds the seeds of open races */
    signal(SIGXFSZ, SIG_IGN); /* a limit on file size is then an error, like a full disk */
    Problem problem = {""};
    bool ok = run(argc, argv, &problem);
    if (ok && fflush(stdout) != 0) {
        ok = problem_set(&problem, "cannot write standard output: %s", strerror(errno));
    }
    if (!ok) {
        fprintf(stderr, "tombfall-server: %s\n", problem.text);
    }
    return ok ? 0 : EXIT_BAD_INPUT;
}
