/* Benchmarks of the route search, against a plain beam search as the baseline. */
#include "cli/bench/results.h"

#include "pilot/route/bound.h"
#include "pilot/route/moves.h"
#include "pilot/route/search.h"
#include "platform/usage.h"
#include "sim/presets.h"

#include <stdlib.h>
#include <string.h>

enum { SEEDS = 7, DEPTH = 300, PLAIN_WIDTH = 400, PLAIN_MOVES = DIR_COUNT + 1, PLAIN_LEVELS = 8 };

/* Each round, every game tries a step or a dig in each direction, and a wait. One game is kept for
 * each cell and number of make-breaks, and the deepest PLAIN_WIDTH of those go on. */
typedef struct {
    Game games[PLAIN_WIDTH * (PLAIN_MOVES + 1)];
    Game *order[PLAIN_WIDTH * (PLAIN_MOVES + 1)]; /* those in use come first */
    int count;
    bool seen[MAZE_RING_ROWS][ROW_MAX_COLUMNS][PLAIN_LEVELS];
} PlainBeam;

static int deepest_first(const void *left, const void *right) {
    const Player *a = &(*(Game *const *)left)->players[0];
    const Player *b = &(*(Game *const *)right)->players[0];
    Point here = actor_target(&a->actor);
    Point there = actor_target(&b->actor);
    return here.y != there.y                  ? (int)(there.y - here.y)
           : a->make_breaks != b->make_breaks ? b->make_breaks - a->make_breaks
                                              : (int)(here.x - there.x);
}

static bool play_plain_move(Game *game, Dir dir, int64_t goal_row) {
    MoveResult result;
    if (dir == DIR_NONE) {
        return move_play(game, (Move){MOVE_WAIT, dir}, route_goal_of(goal_row), &result);
    }
    Point next = point_step(actor_target(&game->players[0].actor), dir, 1);
    Move move = {board_is_floor(game, next) ? MOVE_STEP : MOVE_DIG, dir};
    return move_play(game, move, route_goal_of(goal_row), &result);
}

/* Returns the ticks of the best finish in this round, or INT64_MAX. */
static int64_t play_plain_round(PlainBeam *beam, int64_t goal_row) {
    int64_t best = INT64_MAX;
    int parents = beam->count;
    memset(beam->seen, 0, sizeof beam->seen);
    for (int i = 0; i < parents * PLAIN_MOVES; i++) {
        Game *game = beam->order[beam->count];
        *game = *beam->order[i / PLAIN_MOVES];
        if (play_plain_move(game, (Dir)(i % PLAIN_MOVES), goal_row)) {
            const Player *player = &game->players[0];
            Point cell = actor_target(&player->actor);
            bool *seen = &beam->seen[maze_slot(cell.y)][cell.x][player->make_breaks];
            beam->count += !*seen;
            *seen = true;
            best = game->depth == goal_row && game->tick < best ? game->tick : best;
        }
    }
    int children = beam->count - parents;
    qsort((void *)(beam->order + parents), (size_t)children, sizeof(Game *), deepest_first);
    beam->count = children < PLAIN_WIDTH ? children : PLAIN_WIDTH;
    for (int i = 0; i < beam->count; i++) {
        Game *freed = beam->order[i];
        beam->order[i] = beam->order[parents + i];
        beam->order[parents + i] = freed;
    }
    return best;
}

/* Each of these returns ticks, or 0 if it finds no route. */
typedef int64_t Searcher(const Game *start);

static int64_t search_plainly(const Game *start) {
    PlainBeam *beam = malloc(sizeof *beam);
    if (beam == NULL) {
        return 0;
    }
    for (size_t i = 0; i < sizeof beam->games / sizeof(Game); i++) {
        beam->order[i] = &beam->games[i];
    }
    beam->games[0] = *start;
    beam->count = 1;
    int64_t best = INT64_MAX;
    while (best == INT64_MAX && beam->count > 0) {
        best = play_plain_round(beam, start->rules.distance);
    }
    free(beam);
    return best < INT64_MAX ? best : 0;
}

static int64_t search_route(const Game *start) {
    RouteSearch *search = route_search_new(start, route_goal_of(start->rules.distance));
    RouteStatus status = search != NULL ? ROUTE_SEARCHING : ROUTE_NO_MEMORY;
    while (status == ROUTE_SEARCHING) {
        status = route_search_work(search);
    }
    int64_t ticks = status == ROUTE_FOUND ? route_search_result(search)->ticks : 0;
    route_search_free(search);
    return ticks;
}

static int64_t find_bound(const Game *start) {
    int64_t ticks = route_lower_bound(start, route_goal_of(start->rules.distance));
    return ticks > 0 ? ticks : 0;
}

/* Adds the mean ticks and the mean CPU time of some arcade sprints. */
static bool measure(Results *results, Searcher *searcher, int64_t depth, const char *ticks_name,
                    const char *time_name) {
    int seeds = results->divisor > 1 ? 1 : SEEDS;
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.mode = MODE_SPRINT;
    rules.distance = results->divisor > 1 ? depth / 10 : depth;
    int64_t sum = 0;
    Nanos began = usage_now().cpu;
    for (rules.seed = 1; rules.seed <= (uint64_t)seeds; rules.seed++) {
        Game start;
        game_start(&start, &rules);
        int64_t ticks = searcher(&start);
        if (ticks == 0) {
            return false;
        }
        sum += ticks;
    }
    double milliseconds = (double)(usage_now().cpu - began) / MILLISECOND;
    results_add(results, ticks_name, (double)sum / seeds, "ticks");
    results_add(results, time_name, milliseconds / seeds, "ms");
    return true;
}

bool bench_route(Results *results, Problem *problem) {
    return (measure(results, search_route, DEPTH, "route_ticks", "route_search") &&
            measure(results, find_bound, DEPTH, "bound_ticks", "bound_search") &&
            measure(results, search_route, 10 * DEPTH, "long_route_ticks", "long_route_search") &&
            measure(results, search_plainly, DEPTH, "plain_beam_ticks", "plain_beam_search")) ||
           problem_set(problem, "a search found no route, or ran out of memory");
}
