#include "app/medals.h"

#include "platform/clock.h"
#include "sim/ruleset.h"

#define SLICE (MILLISECOND / 4)

const char *const MEDAL_NAMES[MEDAL_NONE] = {"AUTOPILOT", "GOLD", "SILVER", "BRONZE"};

void medals_begin(Medals *medals, const Rules *rules) {
    if (rules_equal(&medals->rules, rules)) {
        return;
    }
    medals->par = 0;
    medals->working = rules->mode == MODE_SPRINT && rules->party == PARTY_SOLO;
    medals->rules = *rules;
    if (medals->working) {
        game_start_revision(&medals->game, rules, ruleset_newest(rules->version)->medal_revision);
        autopilot_start(&medals->pilot, &medals->game, 0, AUTOPILOT_BEST);
    }
}

void medals_work(Medals *medals) {
    Game *game = &medals->game;
    Nanos until = clock_now() + SLICE;
    while (medals->working) {
        Events events;
        Input inputs[MAX_PLAYERS] = {autopilot_input(&medals->pilot, game)};
        game_step(game, inputs, &events);
        medals->working = !game_ended(game);
        medals->par = game->status == STATUS_FINISHED ? game->tick : 0;
        if (clock_now() >= until) {
            break;
        }
    }
}

int64_t medals_ticks(const Medals *medals, Medal medal) {
    static const int PERCENT[MEDAL_NONE] = {100, 125, 160, 220};
    return medals->par * PERCENT[medal] / 100;
}

Medal medals_earned(const Medals *medals, int64_t ticks) {
    Medal medal = MEDAL_AUTOPILOT;
    while (medal < MEDAL_NONE && ticks > medals_ticks(medals, medal)) {
        medal++;
    }
    return medal;
}
