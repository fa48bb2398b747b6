/* The autopilot's sense of direction: from each cell of its chart, the cost of getting as deep as
 * it can see. Walking downhill on these costs is its course. */
#ifndef TOMBFALL_PILOT_COST_MAP_H
#define TOMBFALL_PILOT_COST_MAP_H

#include "pilot/sight.h"

enum { COST_NONE = 1 << 14 };

typedef struct {
    int wall_cost; /* in steps, to go through a wall with a make-break; 0 if it cannot */
    int16_t cost[VIEW_ROWS][RULES_MAX_PLAY_COLUMNS];
} CostMap;

/* Leads to the deepest row that can be reached from `from`. */
void cost_map_plan(CostMap *costs, const Chart *chart, const Game *game, Point from, int wall_cost);

/* Makes a cell attractive, so that the course goes by it if that adds fewer than `steps`. */
void cost_map_lure(CostMap *costs, const Chart *chart, const Game *game, Point cell, int steps);

/* COST_NONE off the chart, and where there is no way. */
int cost_map_at(const CostMap *costs, const Chart *chart, Point cell);

#endif
