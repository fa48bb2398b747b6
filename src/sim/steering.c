#include "sim/steering.h"

#include "sim/board.h"
#include "sim/distances.h"

/* `options` has bit 1 << dir for each direction. */
static Dir pick(Enemy *enemy, unsigned options) {
    if (options == 0) {
        return DIR_NONE;
    }
    return (Dir)row_pick(&enemy->random, options);
}

/* Keeps walking, turns at random where it can, and turns back only in a dead end. */
static Dir wander(const Game *game, Enemy *enemy) {
    unsigned open = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        Point cell = point_step(enemy->actor.cell, dir, 1);
        if (board_is_floor(game, cell) && cell.y < game->scroll.top + VIEW_ROWS) {
            open |= 1U << dir;
        }
    }
    unsigned onward = open & ~(1U << dir_opposite(enemy->actor.dir));
    return pick(enemy, onward != 0 ? onward : open);
}

/* Crosses the maze from side to side along its row, whatever is in the way. */
static Dir drift(const Game *game, Enemy *enemy) {
    const Actor *actor = &enemy->actor;
    bool turn = !board_is_inside(game, point_step(actor->cell, actor->dir, 1).x);
    return turn ? dir_opposite(actor->dir) : actor->dir;
}

/* Takes a shortest way to the nearest player, or wanders if none is in range. */
static Dir hunt(const Game *game, Enemy *enemy) {
    Distances distances;
    distances_begin(&distances, game, game->scroll.top, game->scroll.top + VIEW_ROWS - 1);
    for (int i = 0; i < game->player_count; i++) {
        Point prey = actor_nearest(&game->players[i].actor);
        if (game->players[i].alive) {
            distances_add_goals(&distances, prey.y, row_bit((int)prey.x));
        }
    }
    distances_search(&distances, game->tuning.hunter_range);

    int here = distances_at(&distances, enemy->actor.cell);
    unsigned closer = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        if (distances_at(&distances, point_step(enemy->actor.cell, dir, 1)) < here) {
            closer |= 1U << dir;
        }
    }
    return closer != 0 ? pick(enemy, closer) : wander(game, enemy);
}

Dir steering_choose(const Game *game, Enemy *enemy) {
    static Dir (*const STEER[ENEMY_KIND_COUNT])(const Game *, Enemy *) = {
        [ENEMY_ZOMBIE] = wander, [ENEMY_WRAITH] = drift, [ENEMY_HUNTER] = hunt};
    return STEER[enemy->kind](game, enemy);
}
