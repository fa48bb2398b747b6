#include "cli/run_options.h"

#include <stddef.h>

static ExitStatus run(const Args *args, Problem *problem) {
    Rules rules;
    if (run_options_read_playable(args, &rules, problem)) {
        problem_write(problem, "the window is not built yet");
    }
    return EXIT_BAD_INPUT;
}

const Command command_play = {
    .name = "play",
    .summary = "Play the game",
    .options =
        (const Option[]){
            {"mode", "endless|sprint|attack|daily|practice", "endless by default"},
            {"depth", "N", "the row at which a sprint ends, or practice starts"},
            {"party", "solo|coop|versus", "one player or two"},
            {"record", "FILE", "save the run's replay there"},
            {"events", "FILE|-", "write a JSON line at each start, split, death, finish, reset"},
            {"json", NULL, "the same as --events -"},
            {"data-dir", "DIR", "keep settings, records and replays there"},
            {"no-gl", NULL, "draw without OpenGL"},
            {0}},
    .takes_run_options = true,
    .run = run,
};
