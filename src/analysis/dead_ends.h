/* The dead ends of a tile maze, and how deep they are.
 *
 * Filling each dead end back to its junction, and on if that junction has become one, leaves the
 * loops and the ways between the first and last rows. What was filled is a forest that hangs from
 * the rest, so a walk out along each tree meets every dead end at its depth. */
#ifndef TOMBFALL_ANALYSIS_DEAD_ENDS_H
#define TOMBFALL_ANALYSIS_DEAD_ENDS_H

#include "analysis/analysis.h"

/* Sets `filled`, the depths of the dead ends, and their count. */
bool dead_ends_measure(Analysis *analysis, const Tiles *tiles);

#endif
