/* The figures of a tile maze, and the tiles of its route and its dead ends.
 *
 * Moves go in four directions. docs/analyze.md defines each figure. Time is linear in the tiles,
 * and memory is four bits a tile. In a maze with marks, the start and the ends stand for the first
 * and last rows, and there is no climb. */
#ifndef TOMBFALL_ANALYSIS_ANALYSIS_H
#define TOMBFALL_ANALYSIS_ANALYSIS_H

#include "analysis/tiles.h"

/* The figures that a tile maze and a door table both have. */
typedef struct {
    bool solvable;
    bool perfect;     /* no loops, nothing sealed, and one region from first row to last */
    bool interesting; /* perfect, with a dead end */
    int64_t rows_reached;
    int64_t loops;
    int64_t sealed_cells;
    int64_t dead_ends;
    int64_t through_regions; /* regions that join the first row to the last */
} Figures;

/* Sets `perfect` and `interesting` from the rest. */
void figures_conclude(Figures *verdict);

typedef struct {
    Figures verdict;
    int64_t floor_cells;

    /* These three are -1 if the maze is not solvable. */
    int64_t route_length; /* moves of the shortest way from the first row to the last */
    /* The climb is how many rows even the best way must go back up, from the deepest row that it
     * has reached. */
    int64_t longest_climb;
    int64_t difficulty; /* 0 for a straight shaft */

    /* These come from filling in dead ends until none is left. A dead end's depth is its distance
     * from the floor that remains. One in a pocket that fills up completely has no depth. */
    int64_t dead_end_cells;
    int64_t deepest_dead_end;
    double mean_dead_end_depth;

    /* Read these with plane_has(plane, tiles_at(tiles, x, y)). */
    Plane *route;  /* one shortest way; clear if there is none */
    Plane *filled; /* the dead ends, and the passages that lead only to them */
} Analysis;

/* The maze must have a row. It fails only for lack of memory, and then leaves nothing to free. */
bool analysis_run(Analysis *analysis, const Tiles *tiles);
void analysis_free(Analysis *analysis);

#endif
