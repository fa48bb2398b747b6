#include "sim/score.h"

#include "sim/game.h"

int64_t score_award(Game *game, int points) {
    int64_t award = (int64_t)points * game_multiplier(game);
    game->score += award;
    return award;
}

void score_add_heat(Game *game, int heat, Events *events) {
    int before = game_multiplier(game);
    int most = game->tuning.multiplier_max * game->tuning.heat_per_level - 1;
    heat += game->heat;
    game->heat = heat < 0 ? 0 : heat > most ? most : heat;
    int after = game_multiplier(game);
    if (after != before) {
        events_add(events, (Event){.type = EVENT_MULTIPLIER,
                                   .cell = game->players[0].actor.cell,
                                   .kind = after > before ? 1 : -1,
                                   .value = after});
    }
}
