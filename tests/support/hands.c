#include "support/hands.h"

#include "sim/game.h"
#include "sim/presets.h"

#include <stdlib.h>

enum { DEPTH = 230, FAR = 10000, PERFECT_EARLY = 4 };

static int steps[DEPTH + 2][RULES_MAX_PLAY_COLUMNS]; /* Row y is at y + 1. */

static int *steps_at(Point cell) {
    return &steps[cell.y + 1][cell.x];
}

/* Returns the first direction that leads nearer to the finish, or DIR_DOWN at the finish. */
static Dir way_from(Point cell) {
    for (Dir dir = 0; dir < DIR_COUNT && cell.y < DEPTH; dir++) {
        if (*steps_at(point_step(cell, dir, 1)) == *steps_at(cell) - 1) {
            return dir;
        }
    }
    return DIR_DOWN;
}

static void measure(const Rules *rules) {
    static Maze maze;
    static Point queue[(DEPTH + 1) * RULES_MAX_PLAY_COLUMNS];
    MazeSpec spec = rules_maze_spec(rules);
    maze_start(&maze, &spec);
    int count = 0;
    for (int y = -1; y <= DEPTH; y++) {
        Row walls = y < 0 ? UINT64_MAX : maze_row(&maze, y)->walls;
        for (int x = 0; x < maze.columns; x++) {
            *steps_at((Point){x, y}) = row_has(walls, x) ? -FAR : y == DEPTH ? 0 : FAR;
            if (*steps_at((Point){x, y}) == 0) {
                queue[count++] = (Point){x, y};
            }
        }
    }
    for (int i = 0; i < count; i++) {
        for (Dir dir = 0; dir < DIR_COUNT; dir++) {
            Point next = point_step(queue[i], dir, 1);
            if (next.y <= DEPTH && *steps_at(next) == FAR) {
                *steps_at(next) = *steps_at(queue[i]) + 1;
                queue[count++] = next;
            }
        }
    }
}

static Input keys(const Game *game, int hands) {
    const Actor *actor = &game->players[0].actor;
    Input next = (Input)(1U << way_from(actor_target(actor)));
    if (hands > 0) {
        return game->tick % hands < hands / 2 ? next : 0;
    }
    bool too_early =
        actor->progress > 0 && actor->step_ticks - actor_ticks_done(actor) > PERFECT_EARLY;
    return hands == HANDS_PERFECT && too_early ? (Input)(1U << actor->dir) : next;
}

int64_t hands_time(uint64_t seed, int hands) {
    static Game game;
    Rules rules = preset_rules(PRESET_DESCENT);
    rules.seed = seed;
    rules.mode = MODE_SPRINT;
    rules.distance = DEPTH;
    rules.bits &= ~(1U << BIT_ZOMBIES | 1U << BIT_WRAITHS | 1U << BIT_HUNTERS);
    measure(&rules);
    game_start(&game, &rules);
    while (!game_ended(&game)) {
        Events events;
        Input seal = game.tick % 2 == 0 ? INPUT_SEAL : 0;
        game_step(&game, (Input[MAX_PLAYERS]){keys(&game, hands) | seal}, &events);
    }
    if (game.status != STATUS_FINISHED || game_deaths(&game) > 0) {
        abort();
    }
    return game.tick;
}
