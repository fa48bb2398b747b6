/* The autopilot's sense of direction: from each cell of its chart, the cost of getting as deep as
 * it can see. Walking downhill on these costs takes it there. */
#ifndef TOMBFALL_PILOT_COST_MAP_H
#define TOMBFALL_PILOT_COST_MAP_H

#include "pilot/sight.h"

enum { COST_NONE = 1 << 14 };

typedef struct {
    int wall_cost; /* in steps, to go through a wall with a make-break; 0 if it cannot */
    int16_t cost[VIEW_ROWS][RULES_MAX_PLAY_COLUMNS];
    /* These three are 0 unless grave_costs_plan has set them. */
    int miss[VIEW_ROWS];   /* what it costs to leave a row downwards without waking its grave */
    Row waking[VIEW_ROWS]; /* the cells from which that grave wakes */
    Row closed[VIEW_ROWS]; /* the walls and holes beside ice, which a slide goes past */
} CostMap;

/* Makes a map on which no cell has a way. */
void cost_map_clear(CostMap *costs, int wall_cost);

/* Leads to the deepest row that can be reached from `from`. */
void cost_map_plan(CostMap *costs, const Chart *chart, const Game *game, Point from, int wall_cost);

/* Makes a cell attractive, so that the way goes by it if that adds fewer than `steps`. */
void cost_map_lure(CostMap *costs, const Chart *chart, const Game *game, Point cell, int steps);

/* COST_NONE off the chart, and where there is no way. */
int cost_map_at(const CostMap *costs, const Chart *chart, Point cell);

/* Returns the cost that is left after a step from a cell, with what that step misses. */
int cost_map_after(const CostMap *costs, const Chart *chart, Point cell, Dir dir);

#endif
