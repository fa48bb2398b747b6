#include "analysis/analysis.h"

#include "analysis/dead_ends.h"
#include "analysis/regions.h"
#include "analysis/shortest_way.h"

#include <math.h>
#include <stdlib.h>

void figures_conclude(Figures *verdict) {
    verdict->perfect = verdict->solvable && verdict->loops == 0 && verdict->sealed_cells == 0 &&
                       verdict->through_regions == 1;
    verdict->interesting = verdict->perfect && verdict->dead_ends > 0;
}

static int64_t difficulty(const Analysis *analysis, int64_t rows) {
    double detour = (double)(analysis->route_length - (rows - 1)) / (double)rows;
    double decoys = (double)analysis->dead_end_cells / (double)analysis->floor_cells;
    return llround(10 * detour + 50 * decoys) + 2 * analysis->longest_climb;
}

bool analysis_run(Analysis *analysis, const Tiles *tiles) {
    *analysis = (Analysis){.difficulty = -1};
    if (!regions_measure(analysis, tiles) ||
        !shortest_way_find(tiles, &analysis->route, &analysis->route_length) ||
        !dead_ends_measure(analysis, tiles)) {
        analysis_free(analysis);
        return false;
    }
    figures_conclude(&analysis->verdict);
    if (analysis->verdict.solvable) {
        analysis->difficulty = difficulty(analysis, tiles->rows);
    }
    return true;
}

void analysis_free(Analysis *analysis) {
    free(analysis->route);
    free(analysis->filled);
    analysis->route = NULL;
    analysis->filled = NULL;
}
