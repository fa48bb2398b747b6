#include "pilot/detours.h"

#include "sim/descent.h"
#include "sim/distances.h"

enum {
    SEARCH_STEPS = 12,  /* It looks for graves within this many steps. */
    LONGEST_DETOUR = 6, /* A grave is worth at most this many extra steps. */
    SAFE_STEPS = 4,     /* It spends only the lead that it has beyond this many steps. */
    RELIC_STEPS = 40,
};

static void measure_from(Distances *distances, const Chart *chart, Point here) {
    distances->top = chart->top;
    distances->rows = VIEW_ROWS;
    for (int row = 0; row < VIEW_ROWS; row++) {
        distances->floor[row] = chart->floor[row] & chart->seen[row];
        distances->reached[row] = 0;
    }
    distances_add_goals(distances, here.y, row_bit((int)here.x));
    distances_search(distances, SEARCH_STEPS);
}

/* Returns the cells of row y from which a grave that the autopilot has seen would wake. */
static Row waking_cells(const Chart *chart, const Game *game, int64_t y) {
    int reach = game->tuning.descent.graves.reach;
    Row cells = 0;
    for (int64_t grave_y = y - reach; grave_y <= y + reach; grave_y++) {
        Point grave = {graves_in_row(game, grave_y).x, grave_y};
        if (chart_has(chart, chart->seen, grave) ||
            (descent_has_reflection(game) &&
             chart_has(chart, chart->seen, board_mirror(game, grave)))) {
            cells |= graves_waking_cells(game, grave_y, y);
        }
    }
    return cells;
}

Detour detour_to_grave(const CostMap *costs, const Chart *chart, const Game *game, Point here,
                       SeenProcession dead) {
    Detour best = {0};
    if (!graves_are_open(game)) {
        return best;
    }
    int spare = dead.count == 0 ? LONGEST_DETOUR : dead.gap / CELL_UNITS - SAFE_STEPS;
    spare = spare < 0 ? 0 : spare > LONGEST_DETOUR ? LONGEST_DETOUR : spare;
    Distances distances;
    measure_from(&distances, chart, here);
    int best_rank = INT32_MAX;
    for (int row = 0; row < VIEW_ROWS; row++) {
        Row cells = distances.reached[row] == 0
                        ? 0
                        : distances.reached[row] & waking_cells(chart, game, chart->top + row);
        for (; cells != 0; cells &= cells - 1) {
            Point cell = {row_first(cells), chart->top + row};
            int away = distances_at(&distances, cell);
            int extra = away + cost_map_at(costs, chart, cell) - cost_map_at(costs, chart, here);
            /* Higher graves come first, since the way leaves them behind sooner. */
            int rank = 4 * row + 2 * extra + away;
            if (away > 0 && extra <= spare && rank < best_rank) {
                best_rank = rank;
                best = (Detour){cell, (extra > 0 ? extra : 0) + 1};
            }
        }
    }
    return best;
}

Detour detour_to_relic(const Game *game, Point here, int side) {
    const MazeSpec *spec = &game->maze.spec;
    for (int i = 0; i < 2 && acts_in_shrine(spec, here.y); i++) {
        RelicOffer offer = shrine_offer(game, acts_place(spec, here.y).number, side ^ i);
        if (offer.stands) {
            return (Detour){offer.cell, RELIC_STEPS};
        }
    }
    return (Detour){0};
}
