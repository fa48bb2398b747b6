#include "cli/args.h"
#include "cli/endings.h"
#include "platform/assets.h"
#include "platform/snapshot.h"
#include "store/replay_file.h"
#include "view/replay_hud.h"
#include "view/scene.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_SCALE = 8, LONGEST_EFFECT = 4 * TICKS_PER_SECOND };

typedef struct {
    Playback playback;
    Scene scene;
    Canvas canvas;
} Studio;

/* The scene watches the last few seconds, so that rubble and banners are where they were. */
static void play_to(Studio *studio, const Replay *replay, int64_t tick) {
    const Game *game = &studio->playback.game;
    playback_start(&studio->playback, replay);
    playback_seek(&studio->playback, tick > LONGEST_EFFECT ? tick - LONGEST_EFFECT : 0);
    scene_reset(&studio->scene, game);
    Events events;
    while (game->tick < tick && playback_step(&studio->playback, &events)) {
        scene_tick(&studio->scene, game, &events);
    }
}

static bool shoot(Studio *studio, const ViewOptions *options, int scale, const char *path,
                  Problem *problem) {
    Atlas *atlas = assets_load_atlas(problem);
    if (!atlas) {
        return false;
    }
    ReplayHud hud;
    replay_hud_fill(&hud, &studio->playback);
    canvas_begin(&studio->canvas, atlas, options);
    scene_draw(&studio->scene, &studio->canvas, &studio->playback.game,
               (SceneFrame){.fraction = 1, .hud = &hud.info});
    bool saved = snapshot_save_png(&studio->canvas, scale * CANVAS_WIDTH, scale * CANVAS_HEIGHT,
                                   path, problem);
    atlas_free(atlas);
    return saved;
}

static bool shoot_replay(const Args *args, const Replay *replay, Studio *studio, Problem *problem) {
    ViewOptions options = VIEW_DEFAULTS;
    int theme = (int)options.theme;
    int64_t tick = 0;
    int64_t scale = 2;
    if (!args_number(args, "tick", 0, replay->outcome.ticks, &tick, problem) ||
        !args_number(args, "scale", 1, MAX_SCALE, &scale, problem) ||
        !args_choice(args, "theme", THEME_NAMES, &theme, problem)) {
        return false;
    }
    options.theme = (ThemeId)theme;
    play_to(studio, replay, tick);
    if (studio->playback.game.tick != tick) {
        return problem_set(problem, "%s ends at tick %" PRId64 ", sooner than it says; try verify",
                           args->operand, studio->playback.game.tick);
    }
    return shoot(studio, &options, (int)scale, args_text(args, "output"), problem);
}

static ExitStatus run(const Args *args, Problem *problem) {
    Replay replay;
    if (!args_require(args, "tick", problem) || !args_require(args, "output", problem) ||
        !endings_check(args, "output", ".png", problem) ||
        !replay_file_load(args->operand, &replay, problem)) {
        return EXIT_BAD_INPUT;
    }
    Studio *studio = malloc(sizeof *studio);
    bool done = studio ? shoot_replay(args, &replay, studio, problem)
                       : problem_set(problem, "out of memory");
    free(studio);
    replay_free(&replay);
    return done ? EXIT_DONE : EXIT_BAD_INPUT;
}

const Command command_shot = {
    .name = "shot",
    .summary = "Save one frame of a replay as a PNG picture",
    .operand = "FILE",
    .options = (const Option[]){{"tick", "N", "which frame; a second is 120 ticks (required)"},
                                {"output", "FILE", "where to save it (required)"},
                                {"scale", "N", "times 480x270, from 1 to 8; 2 by default"},
                                {"theme", "tomb|1982|contrast", "tomb by default"},
                                {0}},
    .examples = {"tombfall shot run.tfr --tick 600 --output frame.png"},
    .run = run,
};
