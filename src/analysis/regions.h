/* The connected regions of a tile maze, in one sweep down it, in memory for two rows.
 *
 * The sweep carries the runs of floor in the newest row, and a forest of joins between them. Each
 * join records the highest row that its path must visit, and the list is kept lowest climb first.
 * Replaying it under the next row is Kruskal's algorithm, so the new forest again holds the least
 * climb between any two runs, which is what `longest_climb` needs. A region is counted when no run
 * of the next row continues it. Loops are edges - nodes + regions, over the graph of runs. */
#ifndef TOMBFALL_ANALYSIS_REGIONS_H
#define TOMBFALL_ANALYSIS_REGIONS_H

#include "analysis/analysis.h"

/* Sets floor_cells, longest_climb, and the verdict but for its dead ends and conclusions. */
bool regions_measure(Analysis *analysis, const Tiles *tiles);

#endif
