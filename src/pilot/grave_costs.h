/* The autopilot's costs in the Descent, where a way is better for each grave that it wakes.
 *
 * Leaving a row downwards without having woken its grave costs some extra steps. Each cell
 * therefore has two costs: one for a player who has still to wake the row's grave, and one for a
 * player who has. No step has a negative cost, so relaxing both until nothing changes gives the
 * best ways. */
#ifndef TOMBFALL_PILOT_GRAVE_COSTS_H
#define TOMBFALL_PILOT_GRAVE_COSTS_H

#include "pilot/cost_map.h"

/* Returns the cells of a row of the chart from which its grave wakes, if the grave has been seen.
 */
Row grave_costs_waking_cells(const Chart *chart, const Game *game, int row);

/* This is cost_map_plan, with each grave worth `grave_steps`. */
void grave_costs_plan(CostMap *costs, const Chart *chart, const Game *game, Point from,
                      int wall_cost, int grave_steps);

/* This is cost_map_lure, for costs that grave_costs_plan has made. */
void grave_costs_lure(CostMap *costs, const Chart *chart, const Game *game, Point cell, int steps);

#endif
