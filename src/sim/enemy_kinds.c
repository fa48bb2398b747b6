#include "sim/enemy_kinds.h"

#include "sim/board.h"
#include "sim/distances.h"

const EnemyInfo ENEMY_INFO[ENEMY_KIND_COUNT] = {
    [ENEMY_ZOMBIE] = {"zombie", BIT_ZOMBIES, CAUSE_ZOMBIE, GAIT_WANDER, .takes_turns = false},
    [ENEMY_WRAITH] = {"wraith", BIT_WRAITHS, CAUSE_WRAITH, GAIT_DRIFT, .takes_turns = false},
    /* Two hunters could close both ends of a corridor. */
    [ENEMY_HUNTER] = {"hunter", BIT_HUNTERS, CAUSE_HUNTER, GAIT_HUNT, .takes_turns = true},
};

EnemyKind enemy_kind_of_cause(Cause cause) {
    EnemyKind kind = 0;
    while (kind < ENEMY_KIND_COUNT && ENEMY_INFO[kind].cause != cause) {
        kind++;
    }
    return kind;
}

/* Picks one of the directions whose bits are set in `options`. */
static Dir pick(Enemy *enemy, unsigned options) {
    if (options == 0) {
        return DIR_NONE;
    }
    return (Dir)row_pick(&enemy->random, options);
}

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

static Dir drift(const Game *game, Enemy *enemy) {
    const Actor *actor = &enemy->actor;
    bool turn = !board_is_inside(game, point_step(actor->cell, actor->dir, 1).x);
    return turn ? dir_opposite(actor->dir) : actor->dir;
}

/* A hunter wanders while no player is in its range. */
static Dir hunt(const Game *game, Enemy *enemy) {
    Distances distances;
    distances_begin(&distances, game, game->scroll.top, game->scroll.top + VIEW_ROWS - 1);
    for (int i = 0; i < game->player_count; i++) {
        Point prey = actor_nearest(&game->players[i].actor);
        if (game->players[i].alive) {
            distances_add_goals(&distances, prey.y, row_bit((int)prey.x));
        }
    }
    distances_search_to(&distances, game->tuning.hunter_range, enemy->actor.cell);

    int here = distances_at(&distances, enemy->actor.cell);
    unsigned closer = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        if (distances_at(&distances, point_step(enemy->actor.cell, dir, 1)) < here) {
            closer |= 1U << dir;
        }
    }
    return closer != 0 ? pick(enemy, closer) : wander(game, enemy);
}

Dir enemy_choose_step(const Game *game, Enemy *enemy) {
    static Dir (*const CHOOSE[])(const Game *, Enemy *) = {
        [GAIT_WANDER] = wander, [GAIT_DRIFT] = drift, [GAIT_HUNT] = hunt};
    return CHOOSE[ENEMY_INFO[enemy->kind].gait](game, enemy);
}
