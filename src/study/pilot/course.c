#include "study/pilot/course.h"

#include "sim/board.h"

enum { CHART_CELLS = VIEW_ROWS * RULES_MAX_PLAY_COLUMNS };

/* Dijkstra's search without a heap. A cell's own kind sets the cost of a step onto it, so the floor
 * cells join their queue in order of cost, as do the walls, and the first cost offered is the best.
 */
typedef struct {
    uint16_t cells[2][CHART_CELLS]; /* floor, then walls */
    int head[2], tail[2];
} Queues;

static void offer(Course *course, const Chart *chart, Queues *queues, int row, int x, int cost) {
    bool is_wall = !row_has(chart->floor[row], x);
    cost += is_wall ? course->wall_cost : 0;
    if (cost < course->cost[row][x] && (!is_wall || course->wall_cost > 0)) {
        course->cost[row][x] = (int16_t)cost;
        queues->cells[is_wall][queues->tail[is_wall]++] =
            (uint16_t)(row * RULES_MAX_PLAY_COLUMNS + x);
    }
}

static int first_cost(const Course *course, const Queues *queues, int which) {
    if (queues->head[which] == queues->tail[which]) {
        return COURSE_NONE;
    }
    int cell = queues->cells[which][queues->head[which]];
    return course->cost[cell / RULES_MAX_PLAY_COLUMNS][cell % RULES_MAX_PLAY_COLUMNS];
}

static void settle(Course *course, const Chart *chart, const Game *game, Queues *queues) {
    while (queues->head[0] < queues->tail[0] || queues->head[1] < queues->tail[1]) {
        int which = first_cost(course, queues, 1) < first_cost(course, queues, 0);
        int cell = queues->cells[which][queues->head[which]++];
        int row = cell / RULES_MAX_PLAY_COLUMNS;
        int x = cell % RULES_MAX_PLAY_COLUMNS;
        int cost = course->cost[row][x] + 1;
        if (row > 0 && chart->top + row > 0) {
            offer(course, chart, queues, row - 1, x, cost);
        }
        if (row + 1 < VIEW_ROWS) {
            offer(course, chart, queues, row + 1, x, cost);
        }
        for (int side = x - 1; side <= x + 1; side += 2) {
            if (board_is_inside(game, side)) {
                offer(course, chart, queues, row, side, cost);
            }
        }
    }
}

void course_plan(Course *course, const Chart *chart, const Game *game, Point from, int wall_cost) {
    course->wall_cost = wall_cost;
    for (int row = 0; row < VIEW_ROWS; row++) {
        for (int x = 0; x < RULES_MAX_PLAY_COLUMNS; x++) {
            course->cost[row][x] = COURSE_NONE;
        }
    }
    for (int row = VIEW_ROWS - 1; row >= 0 && course_cost(course, chart, from) == COURSE_NONE;
         row--) {
        Queues queues = {0};
        for (int x = ROW_SIDE_WALL; board_is_inside(game, x); x++) {
            offer(course, chart, &queues, row, x, 0);
        }
        settle(course, chart, game, &queues);
    }
}

void course_lure(Course *course, const Chart *chart, const Game *game, Point cell, int steps) {
    int cost = course_cost(course, chart, cell);
    if (cost != COURSE_NONE) {
        Queues queues = {0};
        offer(course, chart, &queues, (int)(cell.y - chart->top), (int)cell.x, cost - steps);
        settle(course, chart, game, &queues);
    }
}

int course_cost(const Course *course, const Chart *chart, Point cell) {
    int64_t row = cell.y - chart->top;
    return row >= 0 && row < VIEW_ROWS ? course->cost[row][cell.x] : COURSE_NONE;
}
