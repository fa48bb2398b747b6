/* Steps from every cell of a band of rows to the nearest goal: a breadth-first search that takes a
 * whole row at a time. */
#ifndef TOMBFALL_SIM_DISTANCES_H
#define TOMBFALL_SIM_DISTANCES_H

#include "sim/state.h"

enum { DISTANCE_NONE = UINT16_MAX };

typedef struct {
    int64_t top;
    int rows;
    Row floor[MAZE_RING_ROWS];
    Row reached[MAZE_RING_ROWS]; /* the cells for which `steps` is set */
    uint16_t steps[MAZE_RING_ROWS][RULES_MAX_PLAY_COLUMNS];
} Distances;

/* Takes the floor of rows `top` to `bottom` from the board, with no goals yet. */
void distances_begin(Distances *distances, const Game *game, int64_t top, int64_t bottom);

/* Makes goals of the floor among `cells`, if row y is in the band. */
void distances_add_goals(Distances *distances, int64_t y, Row cells);

/* Searches outwards, for at most `limit` steps. */
void distances_search(Distances *distances, int limit);

/* Does the same, but stops once it knows the distance of `end_cell` and of every nearer cell. */
void distances_search_to(Distances *distances, int limit, Point end_cell);

/* DISTANCE_NONE for a cell that was not reached, or is outside the band. */
int distances_at(const Distances *distances, Point cell);

#endif
