#include "pilot/cost_map.h"

#include "sim/board.h"

enum { CHART_CELLS = VIEW_ROWS * RULES_MAX_PLAY_COLUMNS };

/* Dijkstra's search without a heap. A cell's own kind sets the cost of a step onto it, so the floor
 * cells join their queue in order of cost, as do the walls, and the first cost offered is the best.
 */
typedef struct {
    uint16_t cells[2][CHART_CELLS]; /* floor, then walls */
    int head[2], tail[2];
} Queues;

static void offer(CostMap *costs, const Chart *chart, Queues *queues, int row, int x, int cost) {
    bool is_wall = !row_has(chart->floor[row], x);
    cost += is_wall ? costs->wall_cost : 0;
    if (cost < costs->cost[row][x] && (!is_wall || costs->wall_cost > 0)) {
        costs->cost[row][x] = (int16_t)cost;
        queues->cells[is_wall][queues->tail[is_wall]++] =
            (uint16_t)(row * RULES_MAX_PLAY_COLUMNS + x);
    }
}

static int first_cost(const CostMap *costs, const Queues *queues, int which) {
    if (queues->head[which] == queues->tail[which]) {
        return COST_NONE;
    }
    int cell = queues->cells[which][queues->head[which]];
    return costs->cost[cell / RULES_MAX_PLAY_COLUMNS][cell % RULES_MAX_PLAY_COLUMNS];
}

static void settle(CostMap *costs, const Chart *chart, const Game *game, Queues *queues) {
    while (queues->head[0] < queues->tail[0] || queues->head[1] < queues->tail[1]) {
        int which = first_cost(costs, queues, 1) < first_cost(costs, queues, 0);
        int cell = queues->cells[which][queues->head[which]++];
        int row = cell / RULES_MAX_PLAY_COLUMNS;
        int x = cell % RULES_MAX_PLAY_COLUMNS;
        int cost = costs->cost[row][x] + 1;
        if (row > 0 && chart->top + row > 0) {
            offer(costs, chart, queues, row - 1, x, cost);
        }
        if (row + 1 < VIEW_ROWS) {
            offer(costs, chart, queues, row + 1, x, cost);
        }
        for (int side = x - 1; side <= x + 1; side += 2) {
            if (board_is_inside(game, side)) {
                offer(costs, chart, queues, row, side, cost);
            }
        }
    }
}

void cost_map_clear(CostMap *costs, int wall_cost) {
    costs->wall_cost = wall_cost;
    for (int row = 0; row < VIEW_ROWS; row++) {
        costs->miss[row] = 0;
        costs->waking[row] = 0;
        costs->closed[row] = 0;
        for (int x = 0; x < RULES_MAX_PLAY_COLUMNS; x++) {
            costs->cost[row][x] = COST_NONE;
        }
    }
}

void cost_map_plan(CostMap *costs, const Chart *chart, const Game *game, Point from,
                   int wall_cost) {
    cost_map_clear(costs, wall_cost);
    for (int row = VIEW_ROWS - 1; row >= 0 && cost_map_at(costs, chart, from) == COST_NONE; row--) {
        Queues queues = {0};
        for (int x = ROW_SIDE_WALL; board_is_inside(game, x); x++) {
            offer(costs, chart, &queues, row, x, 0);
        }
        settle(costs, chart, game, &queues);
    }
}

void cost_map_lure(CostMap *costs, const Chart *chart, const Game *game, Point cell, int steps) {
    int cost = cost_map_at(costs, chart, cell);
    if (cost != COST_NONE) {
        Queues queues = {0};
        offer(costs, chart, &queues, (int)(cell.y - chart->top), (int)cell.x, cost - steps);
        settle(costs, chart, game, &queues);
    }
}

int cost_map_at(const CostMap *costs, const Chart *chart, Point cell) {
    int64_t row = cell.y - chart->top;
    return row >= 0 && row < VIEW_ROWS ? costs->cost[row][cell.x] : COST_NONE;
}

int cost_map_after(const CostMap *costs, const Chart *chart, Point cell, Dir dir) {
    int row = (int)(cell.y - chart->top);
    bool misses = dir == DIR_DOWN && !row_has(costs->waking[row], (int)cell.x);
    return cost_map_at(costs, chart, point_step(cell, dir, 1)) + (misses ? costs->miss[row] : 0);
}
