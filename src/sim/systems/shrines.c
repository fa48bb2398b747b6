#include "sim/systems/shrines.h"

#include "sim/descent.h"
#include "sim/systems/enemies.h"
#include "sim/systems/seal.h"

/* The shrines deal the relics from one shuffled pack, and start again when it runs out. */
static Relic dealt(const Game *game, int64_t turn) {
    Random random = random_stream(game->rules.seed, RANDOM_RELICS, 0);
    uint64_t left = row_span(RELIC_COUNT);
    for (turn %= RELIC_COUNT;; turn--) {
        int relic = row_pick(&random, left);
        if (turn == 0) {
            return (Relic)relic;
        }
        left &= ~row_bit(relic);
    }
}

bool descent_holds(const Game *game, Relic relic) {
    for (int i = 0; i < game->descent.relic_count; i++) {
        if (game->descent.relics[i] == relic) {
            return true;
        }
    }
    return false;
}

RelicOffer shrine_offer(const Game *game, int64_t act_number, int side) {
    const MazeSpec *spec = &game->maze.spec;
    int left = acts_relic_column(spec);
    RelicOffer offer = {.relic = dealt(game, 2 * (act_number - 1) + side),
                        .cell = {side == 0 ? left : game->maze.columns - 1 - left,
                                 act_number * spec->acts.rows + SHRINE_RELIC_ROW}};
    offer.stands = game->tuning.descent.shrines.has_relics &&
                   act_number > game->descent.chosen_shrine && !descent_holds(game, offer.relic);
    return offer;
}

void descent_take_relic(Game *game, Relic relic) {
    if (descent_holds(game, relic)) {
        return;
    }
    game->descent.relics[game->descent.relic_count++] = (uint8_t)relic;
    /* The relics bend the rules in a fixed order, so it does not matter which was taken first. */
    game->tuning = rules_tuning(&game->rules);
    for (Relic held = 0; held < RELIC_COUNT; held++) {
        if (descent_holds(game, held)) {
            RELIC_INFO[held].bend(&game->tuning);
        }
    }
}

bool shrine_holds_scroll(const Game *game) {
    const MazeSpec *spec = &game->maze.spec;
    for (int i = 0; i < game->player_count; i++) {
        int64_t y = actor_nearest(&game->players[i].actor).y;
        /* The scroll first brings the way out into view, so that leaving needs no push. */
        if (game->players[i].alive && acts_in_shrine(spec, y) &&
            y - y % spec->acts.rows - game->scroll.top <=
                game->tuning.descent.shrines.waiting_row) {
            return true;
        }
    }
    return false;
}

static void enter_act(Game *game, Events *events) {
    ActPlace place = descent_place(game);
    game->descent.acts_entered = place.number + 1;
    events_add(
        events,
        (Event){EVENT_ACT, 0, {game->maze.start_x, place.first_row}, (int)place.act, place.number});
    enemies_bury_all(game);
    for (int i = 0; i < game->player_count; i++) {
        Player *player = &game->players[i];
        if (player->lives < game->tuning.lives) {
            player->lives = game->tuning.lives;
            events_add(events,
                       (Event){EVENT_LIFE, i, actor_nearest(&player->actor), 0, player->lives});
        }
    }
}

static void take_relic_at(Game *game, int index, Point cell, Events *events) {
    int64_t number = cell.y / game->maze.spec.acts.rows;
    for (int side = 0; side < 2 && cell.y % game->maze.spec.acts.rows == SHRINE_RELIC_ROW; side++) {
        RelicOffer offer = shrine_offer(game, number, side);
        if (offer.stands && point_equal(offer.cell, cell)) {
            game->descent.chosen_shrine = number;
            descent_take_relic(game, offer.relic);
            events_add(events, (Event){EVENT_RELIC, index, cell, (int)offer.relic, side});
        }
    }
}

static void step(Game *game, Events *events) {
    const MazeSpec *spec = &game->maze.spec;
    if (game->depth >= game->descent.acts_entered * spec->acts.rows) {
        enter_act(game, events);
    }
    for (int turn = 0; turn < game->player_count; turn++) {
        int index = descent_player_in_turn(game, turn);
        const Player *player = &game->players[index];
        Point cell = actor_nearest(&player->actor);
        if (!player->alive || !acts_in_shrine(spec, cell.y)) {
            continue;
        }
        if (procession_count(game, index) > 0) {
            seal_bury(game, index, game->tuning.descent.seal.shrine_percent, events);
        }
        take_relic_at(game, index, cell, events);
    }
}

static void add_to_hash(const Game *game, uint64_t *hash) {
    hash_add(hash, game->descent.acts_entered);
    hash_add(hash, game->descent.chosen_shrine);
    for (int i = 0; i < game->descent.relic_count; i++) {
        hash_add(hash, game->descent.relics[i]);
    }
}

const System SYSTEM_SHRINES = {.step = step, .hash = add_to_hash};
