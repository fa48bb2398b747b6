/* What is joined to the start and to the ends of a tile maze that marks them. */
#ifndef TOMBFALL_ANALYSIS_MARKED_REGIONS_H
#define TOMBFALL_ANALYSIS_MARKED_REGIONS_H

#include "analysis/analysis.h"

/* Call it after regions_measure: it replaces the figures that were about the first and last rows.
 * Fails only for lack of memory. */
bool marked_regions_measure(Analysis *analysis, const Tiles *tiles);

#endif
