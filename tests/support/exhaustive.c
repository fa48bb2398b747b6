#include "support/exhaustive.h"

#include "support/unit.h"

#include <stdlib.h>

enum { STEP = 12, GRAIN = STEP / 3, LAST_STEP = 3, SEEN_SLOTS = 1 << 23 };

typedef struct {
    int64_t goal_row;
    int64_t best;
    uint64_t *seen;
    int seen_count;
} Search;

/* Which keys are held does not matter, since each choice sets them all afresh. */
static uint64_t key_of(const Game *game) {
    const Player *player = &game->players[0];
    const Actor *actor = &player->actor;
    int64_t parts[] = {game->tick,      actor->cell.x,       actor->cell.y,    actor->dir,
                       actor->progress, player->make_breaks, game->scroll.top, game->scroll.phase};
    uint64_t key = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        key = random_fold(key, (uint64_t)parts[i]);
    }
    for (int slot = 0; slot < MAZE_RING_ROWS; slot++) {
        key = game->edits[slot] != 0 ? random_fold(key + (uint64_t)slot, game->edits[slot]) : key;
    }
    for (int i = 0; i < game->pickup_count; i++) {
        const Actor *pickup = &game->pickups[i].actor;
        if (game->pickups[i].kind == PICKUP_MAKE_BREAKS) {
            key += random_fold((uint64_t)actor_position(pickup).x, pickup->dir);
        }
    }
    return key | 1;
}

static bool is_new(Search *search, const Game *game) {
    uint64_t key = key_of(game);
    size_t slot = (key >> 8) % SEEN_SLOTS;
    while (search->seen[slot] != 0 && search->seen[slot] != key) {
        slot = (slot + 1) % SEEN_SLOTS;
    }
    bool fresh = search->seen[slot] == 0;
    search->seen[slot] = key;
    search->seen_count += fresh;
    assert_true(search->seen_count < SEEN_SLOTS / 2);
    return fresh;
}

static void hold(Game *game, Input input, int ticks) {
    for (Events events; ticks > 0; ticks--) {
        game_step(game, (Input[MAX_PLAYERS]){input}, &events);
    }
}

/* A choice is made one tick before its third of a step begins, when a dig must be aimed. */
static void explore(Search *search, const Game *game) {
    const Actor *actor = &game->players[0].actor;
    int64_t units = (search->goal_row - 1) * CELL_UNITS - actor_position(actor).y;
    int64_t soonest = game->tick + (units > 0 ? units * STEP / CELL_UNITS : 0) + LAST_STEP;
    if (soonest >= search->best || !game->players[0].alive || !is_new(search, game)) {
        return;
    }
    bool in_a_cell = actor->progress == 0 || actor_ticks_done(actor) == STEP - 1;
    Point cell = actor_target(actor);
    Game *next = malloc(sizeof *next);
    assert_non_null(next);
    for (int choice = 0; choice <= DIR_NONE; choice++) {
        Dir dir = choice < DIR_LEFT ? dir_opposite((Dir)choice) : (Dir)choice; /* down first */
        Input key = dir == DIR_NONE ? 0 : (Input)(1U << dir);
        bool digs = in_a_cell && key != 0 && !board_is_floor(game, point_step(cell, dir, 1));
        if ((digs && game->players[0].make_breaks == 0) ||
            (!in_a_cell && dir != actor->dir && dir != dir_opposite(actor->dir))) {
            continue;
        }
        *next = *game;
        hold(next, digs ? key | INPUT_FIRE : 0, game->tick > 0 || digs);
        if (in_a_cell && dir == DIR_DOWN && cell.y + 1 == search->goal_row) {
            hold(next, key, LAST_STEP - 1);
            hold(next, INPUT_UP, 1);
            assert_true(next->depth == search->goal_row || !next->players[0].alive);
            search->best =
                next->players[0].alive && next->tick < search->best ? next->tick : search->best;
        } else {
            hold(next, key, GRAIN - 1);
            explore(search, next);
        }
    }
    free(next);
}

int64_t exhaustive_ticks(const Game *start, int64_t goal_row, int64_t limit) {
    Search search = {goal_row, limit, calloc(SEEN_SLOTS, sizeof(uint64_t)), 0};
    assert_non_null(search.seen);
    explore(&search, start);
    free(search.seen);
    return search.best;
}
