#include "cli/bot_summary.h"
#include "cli/endings.h"
#include "cli/output.h"
#include "cli/run_options.h"
#include "pilot/autopilot.h"
#include "pilot/trial.h"
#include "replay/clock_text.h"
#include "replay/code.h"
#include "store/replay_file.h"

#include <inttypes.h>

typedef struct {
    Rules rules;
    AutopilotStyle style;
    uint64_t first_seed, last_seed;
    const char *record;
    bool json;
} Job;

static bool read_job(const Args *args, Job *job, Problem *problem) {
    *job = (Job){.style = {.make_breaks = true,
                           .cautious = args_has(args, "cautious"),
                           .fallible = args_has(args, "fallible")},
                 .record = args_text(args, "record"),
                 .json = args_has(args, "json")};
    if (!run_options_read_playable(args, &job->rules, problem) ||
        !endings_check(args, "record", ".tfr", problem) ||
        !args_switch(args, "make-breaks", &job->style.make_breaks, problem)) {
        return false;
    }
    job->first_seed = job->last_seed = job->rules.seed;
    if (args_has(args, "summary") && args_has(args, "record")) {
        return problem_set(problem, "give --summary or --record, not both");
    }
    /* A summary of runs that have no end of their own is the Lab's trial. */
    if (args_has(args, "summary") &&
        (job->rules.mode == MODE_ENDLESS || job->rules.mode == MODE_DAILY)) {
        job->rules.mode = MODE_SPRINT;
        job->rules.distance = TRIAL_DEPTH;
        job->style.fallible = true;
    }
    if (args_has(args, "summary") && !args_has(args, "seed")) {
        job->first_seed = 1;
        job->last_seed = TRIAL_SEEDS;
    }
    if (!args_range(args, "seeds", &job->first_seed, &job->last_seed, problem)) {
        return false;
    }
    if (args_has(args, "seeds") && args_has(args, "seed")) {
        return problem_set(problem, "give --seed or --seeds, not both");
    }
    if (job->record != NULL && job->first_seed != job->last_seed) {
        return problem_set(problem, "--record holds one run, and --seeds gives more");
    }
    /* It might never lose its last life, so the run needs an end of its own. */
    if (job->rules.mode == MODE_PRACTICE) {
        return problem_set(problem, "a practice run never ends; give --mode sprint");
    }
    return job->rules.mode == MODE_SPRINT || job->rules.mode == MODE_ATTACK ||
           problem_set(problem, "bot needs --depth, or --mode attack");
}

static bool play_recorded(const Job *job, Game *game, Problem *problem) {
    Autopilots autopilots;
    Replay replay = {0};
    autopilots_start(&autopilots, game, job->style);
    replay_begin(&replay, game);
    replay.claims.autopilot = true;
    while (!game_ended(game)) {
        Input inputs[MAX_PLAYERS];
        Events events;
        autopilots_inputs(&autopilots, game, inputs);
        replay_step(&replay, game, inputs, &events);
    }
    replay_seal(&replay, game);
    bool ok = replay.full ? problem_set(problem, "the run is too long to record")
                          : replay_file_save(job->record, &replay, problem);
    replay_free(&replay);
    return ok;
}

static void report(const Job *job, const Game *game) {
    bool reached = game->status == STATUS_FINISHED &&
                   (game->rules.mode != MODE_SPRINT || game->depth == game->rules.distance);
    int used = game->players[0].make_breaks_used + game->players[1].make_breaks_used;
    char code[CODE_SIZE];
    code_write(&game->rules, code);
    if (job->json) {
        output_json(json_pack("{so sb sI sI si si so sI ss}", "seed", output_seed(game->rules.seed),
                              "reached", reached, "depth", (json_int_t)game->depth, "ticks",
                              (json_int_t)game->tick, "lives_lost", game_deaths(game),
                              "make_breaks_used", used, "hash", output_hash(game_hash(game)),
                              "score", (json_int_t)game->score, "code", code));
    } else {
        printf("seed %" PRIu64 ": %s depth %" PRId64 " in %s, score %" PRId64
               ", lives lost %d, make-breaks used %d, code %s\n",
               game->rules.seed, reached ? "reached" : "ended at", game->depth,
               clock_text(game->tick).text, game->score, game_deaths(game), used, code);
    }
}

static ExitStatus run(const Args *args, Problem *problem) {
    Job job;
    if (!read_job(args, &job, problem)) {
        return EXIT_BAD_INPUT;
    }
    if (args_has(args, "summary")) {
        job.rules.seed = job.first_seed;
        return bot_summary_print(job.rules, job.last_seed, job.style, job.json, problem)
                   ? EXIT_DONE
                   : EXIT_BAD_INPUT;
    }
    for (job.rules.seed = job.first_seed;; job.rules.seed++) {
        output_progress("playing seed %" PRIu64 " of %" PRIu64 "..%" PRIu64, job.rules.seed,
                        job.first_seed, job.last_seed);
        Game game;
        game_start(&game, &job.rules);
        bool ok = true;
        if (job.record != NULL) {
            ok = play_recorded(&job, &game, problem);
        } else {
            autopilot_play(&game, job.style);
        }
        output_progress_end();
        if (!ok) {
            return EXIT_BAD_INPUT;
        }
        report(&job, &game);
        if (fflush(stdout) != 0 || job.rules.seed == job.last_seed) {
            return EXIT_DONE;
        }
    }
}

const Command command_bot = {
    .name = "bot",
    .summary = "Let the autopilot play, without a window",
    .options =
        (const Option[]){RUN_MODE_OPTIONS,
                         {"seeds", "A..B", "play each of these seeds, a line for each"},
                         {"summary", NULL, "one set of figures; without --depth, the Lab's Try it"},
                         {"make-breaks", "on|off", "whether it uses them (on)"},
                         {"fallible", NULL, "give it a 250 ms reaction time, and slips"},
                         {"cautious", NULL, "hang back, and never push the view"},
                         {"record", "FILE", "save the run as a replay"},
                         {"json", NULL, "print a JSON object for each seed"},
                         {0}},
    .takes_run_options = true,
    .examples = {"tombfall bot --seed 7 --depth 300 --record run.tfr",
                 "tombfall bot --preset expert --seeds 1..20 --summary"},
    .run = run,
};
