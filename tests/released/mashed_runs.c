#include "mashed_runs.h"

#include "pilot/autopilot.h"

/* The digests in runs.txt depend on every number and every draw in this file. */
enum { MOST_TICKS = 4800, HASH_TICKS = 12, PILOTED_ONE_IN = 8, RELEASED_INPUTS = 32 };

static void mash(Random *random, Input inputs[MAX_PLAYERS]) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (random_below(random, 9) != 0) {
            continue;
        }
        int keys = random_below(random, RELEASED_INPUTS);
        int kind = random_below(random, 8);
        int downwards = INPUT_DOWN | (keys & 1 ? INPUT_LEFT : INPUT_RIGHT);
        inputs[i] = (Input)(kind < 2 ? keys : kind < 3 ? keys & ~INPUT_FIRE : downwards);
    }
}

static uint64_t fold_events(uint64_t digest, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        const int64_t fields[] = {event->type,   event->player, event->cell.x,
                                  event->cell.y, event->kind,   event->value};
        for (int field = 0; field < 6; field++) {
            digest = random_fold(digest, (uint64_t)fields[field]);
        }
    }
    return digest;
}

MashedRun mashed_run(const Rules *rules, int revision, uint64_t key_seed) {
    static Game game;
    static Autopilots pilots;
    Random random = {key_seed};
    bool piloted = key_seed % PILOTED_ONE_IN == 0;
    int style = random_below(&random, 8);
    game_start_revision(&game, rules, revision);
    autopilots_start(
        &pilots, &game,
        (AutopilotStyle){.make_breaks = style & 1, .cautious = style == 2, .fallible = style & 4});

    MashedRun run = {.digest = game_hash(&game)};
    Input inputs[MAX_PLAYERS] = {0};
    while (!game_ended(&game) && game.tick < MOST_TICKS) {
        if (game_deaths(&game) == 0) {
            run.digest_before_death = run.digest;
        }
        if (piloted && game.tick % 1200 < 1000) {
            autopilots_inputs(&pilots, &game, inputs);
        } else {
            mash(&random, inputs);
        }
        Events events;
        game_step(&game, inputs, &events);
        run.digest = fold_events(run.digest, &events);
        if (game.tick % HASH_TICKS == 0 || game_ended(&game)) {
            run.digest = random_fold(run.digest, game_hash(&game));
        }
    }
    run.ticks = game.tick;
    run.deaths = game_deaths(&game);
    return run;
}
