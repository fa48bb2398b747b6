#include "analysis/marked_regions.h"

#include "analysis/queue.h"

#include <stdlib.h>

typedef struct {
    const Tiles *tiles;
    Plane *seen;
    Queue queue;
    int64_t count;
    int64_t lowest, highest; /* the numbers of the tiles seen */
} Flood;

static void visit(Flood *flood, int64_t at) {
    if (plane_has(flood->tiles->floor, at) && !plane_has(flood->seen, at)) {
        plane_set(flood->seen, at);
        queue_push(&flood->queue, at);
        flood->count++;
        flood->lowest = at < flood->lowest ? at : flood->lowest;
        flood->highest = at > flood->highest ? at : flood->highest;
    }
}

static void flood_from(Flood *flood, Place place) {
    visit(flood, tiles_at(flood->tiles, place.x, place.y));
    while (flood->queue.count > 0) {
        int64_t at = queue_pop(&flood->queue);
        for (int side = 0; side < 4; side++) {
            visit(flood, at + tiles_step(flood->tiles, side));
        }
    }
}

bool marked_regions_measure(Analysis *analysis, const Tiles *tiles) {
    const Marks *marks = &tiles->marks;
    Figures *verdict = &analysis->verdict;
    Flood flood = {.tiles = tiles, .seen = tiles_new_plane(tiles), .lowest = INT64_MAX};
    if (flood.seen == NULL) {
        return false;
    }
    flood_from(&flood, marks->start);
    verdict->rows_reached = flood.highest / tiles->stride - flood.lowest / tiles->stride + 1;
    verdict->solvable = false;
    for (int i = 0; i < marks->end_count; i++) {
        verdict->solvable |=
            plane_has(flood.seen, tiles_at(tiles, marks->ends[i].x, marks->ends[i].y));
    }
    for (int i = 0; i < marks->end_count; i++) {
        flood_from(&flood, marks->ends[i]);
    }
    verdict->through_regions = verdict->solvable;
    verdict->sealed_cells = analysis->floor_cells - flood.count;
    analysis->longest_climb = -1;
    free(flood.seen);
    return queue_finish(&flood.queue);
}
