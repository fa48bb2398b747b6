#include "analysis/analysis.h"

#include "analysis/dead_ends.h"
#include "analysis/marked_regions.h"
#include "analysis/regions.h"
#include "analysis/shortest_way.h"

#include <math.h>
#include <stdlib.h>

void figures_conclude(Figures *verdict) {
    verdict->perfect = verdict->solvable && verdict->loops == 0 && verdict->sealed_cells == 0 &&
                       verdict->through_regions == 1;
    verdict->interesting = verdict->perfect && verdict->dead_ends > 0;
}

/* The moves from the start to the nearest end if there were no walls. */
static int64_t direct_moves(const Tiles *tiles) {
    const Marks *marks = &tiles->marks;
    int64_t least = marks_given(marks) ? INT64_MAX : tiles->rows - 1;
    for (int i = 0; i < marks->end_count; i++) {
        int64_t moves =
            llabs(marks->ends[i].x - marks->start.x) + llabs(marks->ends[i].y - marks->start.y);
        least = moves < least ? moves : least;
    }
    return least;
}

static int64_t difficulty(const Analysis *analysis, const Tiles *tiles) {
    int64_t direct = direct_moves(tiles);
    double detour = (double)(analysis->route_length - direct) / (double)(direct + 1);
    double decoys = (double)analysis->dead_end_cells / (double)analysis->floor_cells;
    int64_t climb = analysis->longest_climb > 0 ? analysis->longest_climb : 0;
    return llround(10 * detour + 50 * decoys) + 2 * climb;
}

bool analysis_run(Analysis *analysis, const Tiles *tiles) {
    *analysis = (Analysis){.difficulty = -1};
    if (!regions_measure(analysis, tiles) ||
        (marks_given(&tiles->marks) && !marked_regions_measure(analysis, tiles)) ||
        !shortest_way_find(tiles, &analysis->route, &analysis->route_length) ||
        !dead_ends_measure(analysis, tiles)) {
        analysis_free(analysis);
        return false;
    }
    figures_conclude(&analysis->verdict);
    if (analysis->verdict.solvable) {
        analysis->difficulty = difficulty(analysis, tiles);
    }
    return true;
}

void analysis_free(Analysis *analysis) {
    free(analysis->route);
    free(analysis->filled);
    analysis->route = NULL;
    analysis->filled = NULL;
}
