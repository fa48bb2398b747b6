#include "analysis/shortest_way.h"

#include "analysis/queue.h"

#include <stdlib.h>

/* A label has two bits, so a word holds those of 32 tiles. Label 0 means not seen yet. */
static int label_of(const uint64_t *labels, int64_t at) {
    return (int)(labels[at >> 5] >> (at & 31) * 2 & 3);
}

static int label_for(int64_t distance) {
    return (int)(distance % 3) + 1;
}

static inline void visit(const Tiles *tiles, uint64_t *labels, Queue *queue, int64_t at,
                         int label) {
    bool fresh = (int)plane_has(tiles->floor, at) > label_of(labels, at); /* floor, and unseen */
    labels[at >> 5] |= (uint64_t)(label * fresh) << (at & 31) * 2;
    queue_push_if(queue, at, fresh);
}

/* Spreads from the last row, or from the marked ends. Returns the distance of `*found`, which is in
 * the first row or is the marked start; or -1. */
static int64_t search(const Tiles *tiles, uint64_t *labels, Queue *queue, int64_t *found) {
    const Marks *given = marks_given(&tiles->marks) ? &tiles->marks : NULL;
    for (int i = 0; i < (given != NULL ? given->end_count : tiles->columns); i++) {
        Place end = given != NULL ? given->ends[i] : (Place){i, (int)tiles->rows - 1};
        visit(tiles, labels, queue, tiles_at(tiles, end.x, end.y), label_for(0));
    }
    int64_t first = given != NULL ? tiles_at(tiles, given->start.x, given->start.y) : 0;
    int64_t last = given != NULL ? first : tiles_at(tiles, tiles->columns, 0);
    for (int64_t distance = 0; queue->count > 0; distance++) {
        int label = label_for(distance + 1);
        for (size_t left = queue->count; left > 0; left--) {
            int64_t at = queue_pop(queue);
            if (at >= first && at <= last) {
                *found = at;
                return distance;
            }
            visit(tiles, labels, queue, at - tiles->stride, label);
            visit(tiles, labels, queue, at - 1, label);
            visit(tiles, labels, queue, at + 1, label);
            visit(tiles, labels, queue, at + tiles->stride, label);
        }
    }
    return -1;
}

static void walk_back(const Tiles *tiles, const uint64_t *labels, int64_t at, int64_t distance,
                      Plane *route) {
    plane_set(route, at);
    while (distance-- > 0) {
        int side = 0;
        while (label_of(labels, at + tiles_step(tiles, side)) != label_for(distance)) {
            side++;
        }
        at += tiles_step(tiles, side);
        plane_set(route, at);
    }
}

bool shortest_way_find(const Tiles *tiles, Plane **route, int64_t *moves) {
    *route = tiles_new_plane(tiles);
    uint64_t *labels = calloc(2 * tiles->words, sizeof *labels);
    bool ok = *route != NULL && labels != NULL;
    if (ok) {
        Queue queue = {0};
        int64_t start = 0;
        *moves = search(tiles, labels, &queue, &start);
        ok = queue_finish(&queue);
        if (ok && *moves >= 0) {
            walk_back(tiles, labels, start, *moves, *route);
        }
    }
    free(labels);
    return ok;
}
