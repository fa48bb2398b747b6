/* The state hash. It takes named fields as numbers, never a struct's bytes, so padding, enum size
 * and byte order cannot reach it. The order below is part of every rules version. */
#include "sim/game.h"

static void add(uint64_t *hash, int64_t value) {
    *hash = random_fold(*hash, (uint64_t)value);
}

static void add_bits(uint64_t *hash, uint64_t bits) {
    *hash = random_fold(*hash, bits);
}

static void add_rules(uint64_t *hash, const Rules *rules) {
    add_bits(hash, rules->seed);
    add(hash, rules->version);
    add(hash, rules->mode);
    add(hash, rules->distance);
    add(hash, rules->party);
    add(hash, rules->algo);
    add_bits(hash, rules->table.wall);
    add_bits(hash, rules->table.random);
    add(hash, rules->width);
    add_bits(hash, rules->first_row);
    add_bits(hash, rules->bits);
}

static void add_actor(uint64_t *hash, const Actor *actor) {
    add(hash, actor->cell.x);
    add(hash, actor->cell.y);
    add(hash, actor->dir);
    add(hash, actor->progress);
}

static void add_player(uint64_t *hash, const Player *player) {
    add_actor(hash, &player->actor);
    add(hash, player->facing);
    add(hash, player->held);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        add(hash, player->pressed_at[dir]);
    }
    add(hash, player->tapped);
    add(hash, player->fire_pending);
    add(hash, player->alive);
    add(hash, player->cause);
    add(hash, player->lives);
    add(hash, player->deaths);
    add(hash, player->make_breaks);
    add(hash, player->make_breaks_used);
    add(hash, player->protected_until);
}

static void add_enemy(uint64_t *hash, const Enemy *enemy) {
    add_actor(hash, &enemy->actor);
    add(hash, enemy->kind);
    add(hash, enemy->phase);
    add(hash, enemy->phase_ends);
    add(hash, enemy->home);
    add_bits(hash, enemy->random.state);
}

uint64_t game_hash(const Game *game) {
    uint64_t hash = 0;
    add_rules(&hash, &game->rules);
    add(&hash, game->status);
    add(&hash, game->tick);
    add(&hash, game->resume_at);
    add(&hash, game->died_at.x);
    add(&hash, game->died_at.y);
    add(&hash, game->maze.count);
    for (int64_t y = maze_oldest(&game->maze); y < game->maze.count; y++) {
        add_bits(&hash, board_walls(game, y));
    }
    add(&hash, game->scroll.top);
    add(&hash, game->scroll.phase);
    add(&hash, game->enemy_due);
    add(&hash, game->supply_due);
    for (int i = 0; i < game->player_count; i++) {
        add_player(&hash, &game->players[i]);
    }
    add(&hash, game->enemy_count);
    for (int i = 0; i < game->enemy_count; i++) {
        add_enemy(&hash, &game->enemies[i]);
    }
    add(&hash, game->pickup_count);
    for (int i = 0; i < game->pickup_count; i++) {
        add_actor(&hash, &game->pickups[i].actor);
        add(&hash, game->pickups[i].kind);
    }
    add(&hash, game->depth);
    add(&hash, game->depth_at);
    add(&hash, game->score);
    add(&hash, game->heat);
    add(&hash, game->treasures);
    add(&hash, game->entombed);
    add(&hash, game->winner);
    return hash;
}
