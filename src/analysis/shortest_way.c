#include "analysis/shortest_way.h"

#include "analysis/queue.h"

#include <stdlib.h>

/* 32 tiles to a word; 0 is unseen. */
static int mark_of(const uint64_t *marks, int64_t at) {
    return (int)(marks[at >> 5] >> (at & 31) * 2 & 3);
}

static int mark_for(int64_t distance) {
    return (int)(distance % 3) + 1;
}

static inline void visit(const Tiles *tiles, uint64_t *marks, Queue *queue, int64_t at, int mark) {
    bool fresh = (int)plane_has(tiles->floor, at) > mark_of(marks, at); /* floor, and unseen */
    marks[at >> 5] |= (uint64_t)(mark * fresh) << (at & 31) * 2;
    queue_push_if(queue, at, fresh);
}

/* Spreads up from the last row. Returns the distance of `*found`, in the first row, or -1. */
static int64_t search(const Tiles *tiles, uint64_t *marks, Queue *queue, int64_t *found) {
    for (int x = 0; x < tiles->columns; x++) {
        visit(tiles, marks, queue, tiles_at(tiles, x, tiles->rows - 1), mark_for(0));
    }
    int64_t second_row = tiles_at(tiles, 0, 1);
    for (int64_t distance = 0; queue->count > 0; distance++) {
        int mark = mark_for(distance + 1);
        for (size_t left = queue->count; left > 0; left--) {
            int64_t at = queue_pop(queue);
            if (at < second_row) {
                *found = at;
                return distance;
            }
            visit(tiles, marks, queue, at - tiles->stride, mark);
            visit(tiles, marks, queue, at - 1, mark);
            visit(tiles, marks, queue, at + 1, mark);
            visit(tiles, marks, queue, at + tiles->stride, mark);
        }
    }
    return -1;
}

static void walk_back(const Tiles *tiles, const uint64_t *marks, int64_t at, int64_t distance,
                      Plane *route) {
    plane_set(route, at);
    while (distance-- > 0) {
        int side = 0;
        while (mark_of(marks, at + tiles_step(tiles, side)) != mark_for(distance)) {
            side++;
        }
        at += tiles_step(tiles, side);
        plane_set(route, at);
    }
}

bool shortest_way_find(const Tiles *tiles, Plane **route, int64_t *moves) {
    *route = tiles_new_plane(tiles);
    uint64_t *marks = calloc(2 * tiles->words, sizeof *marks);
    bool ok = *route != NULL && marks != NULL;
    if (ok) {
        Queue queue = {0};
        int64_t start = 0;
        *moves = search(tiles, marks, &queue, &start);
        ok = queue_finish(&queue);
        if (ok && *moves >= 0) {
            walk_back(tiles, marks, start, *moves, *route);
        }
    }
    free(marks);
    return ok;
}
