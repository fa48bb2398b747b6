#include "support/recordings.h"

#include "pilot/autopilot.h"
#include "sim/presets.h"
#include "sim/ruleset.h"

Rules recording_rules(Mode mode, int64_t distance, uint64_t seed) {
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.mode = mode;
    rules.distance = distance;
    rules.seed = seed;
    return rules;
}

Replay recording_of_autopilot(const Rules *rules, int64_t ticks) {
    Game game;
    Replay replay = {0};
    Autopilot pilots[MAX_PLAYERS];
    game_start(&game, rules);
    replay_begin(&replay, &game);
    for (int i = 0; i < game.player_count; i++) {
        autopilot_start(&pilots[i], &game, i, AUTOPILOT_BEST);
    }
    while (game.tick < ticks && !game_ended(&game)) {
        Input inputs[MAX_PLAYERS] = {0};
        Events events;
        for (int i = 0; i < game.player_count; i++) {
            inputs[i] = autopilot_input(&pilots[i], &game);
        }
        replay_step(&replay, &game, inputs, &events);
    }
    replay_seal(&replay, &game);
    return replay;
}

void recording_mash(Replay *replay, Game *game, Random *random, int64_t ticks) {
    for (; ticks > 0; ticks--) {
        Input inputs[MAX_PLAYERS];
        Events events;
        for (int i = 0; i < MAX_PLAYERS; i++) {
            inputs[i] =
                (Input)(replay->held[i] ^ (1 + random_below(random, game->ruleset->buttons)));
        }
        replay_step(replay, game, inputs, &events);
    }
    replay_seal(replay, game);
}
