#include "analysis/dead_ends.h"

#include "analysis/queue.h"

#include <stdlib.h>

typedef struct {
    const Tiles *tiles;
    Plane *filled;
    int64_t first, end; /* the tiles that may be filled: all but the first and last rows */
    /* The start and the ends, or NULL. A maze that has them may be filled in every row, except for
     * these tiles. */
    Plane *marked;
} Filling;

/* Bit `side` is set if the plane has that neighbour. */
static inline unsigned sides_in(const Tiles *tiles, const Plane *plane, int64_t at) {
    return (unsigned)(plane_has(plane, at + tiles->stride) | plane_has(plane, at - 1) << 1 |
                      plane_has(plane, at + 1) << 2 | plane_has(plane, at - tiles->stride) << 3);
}

static int first_side(unsigned sides) {
    return (sides & 1) != 0 ? 0 : (sides & 2) != 0 ? 1 : (sides & 4) != 0 ? 2 : 3;
}

/* Of the 64 tiles from `at` on, those with exactly one floor neighbour. */
static uint64_t with_one_neighbour(const Tiles *tiles, int64_t at) {
    const Plane *floor = tiles->floor;
    return row_one_of(plane_word(floor, at - 1), plane_word(floor, at + 1),
                      plane_word(floor, at - tiles->stride), plane_word(floor, at + tiles->stride));
}

/* Of the 64 tiles from `at` on, those next to floor that is not filled. */
static uint64_t beside_open_floor(const Filling *filling, int64_t at) {
    uint64_t beside = 0;
    for (int side = 0; side < 4; side++) {
        int64_t next = at + tiles_step(filling->tiles, side);
        beside |= plane_word(filling->tiles->floor, next) & ~plane_word(filling->filled, next);
    }
    return beside;
}

/* Returns how many tiles it filled. */
static int64_t fill_from(const Filling *filling, int64_t at) {
    const Tiles *tiles = filling->tiles;
    int64_t count = 0;
    while (at >= filling->first && at < filling->end && !plane_has(filling->filled, at)) {
        unsigned open = sides_in(tiles, tiles->floor, at) & ~sides_in(tiles, filling->filled, at);
        if ((open & (open - 1)) != 0 ||
            (filling->marked != NULL && plane_has(filling->marked, at))) {
            break;
        }
        plane_set(filling->filled, at);
        count++;
        at += open != 0 ? tiles_step(tiles, first_side(open)) : 0;
    }
    return count;
}

typedef struct {
    int64_t count, sum, deepest;
} Depths;

/* An item of the queue is a tile's number times 16, plus the bit of the side that it came from. */
static void walk_tree(const Filling *filling, int64_t root, Queue *queue, Depths *depths) {
    queue_push(queue, root << 4);
    for (int64_t depth = 1; queue->count > 0; depth++) {
        for (size_t left = queue->count; left > 0; left--) {
            int64_t item = queue_pop(queue);
            int64_t at = item >> 4;
            unsigned onward = sides_in(filling->tiles, filling->filled, at) & ~(unsigned)item;
            if (onward == 0) {
                depths->count++;
                depths->sum += depth;
                depths->deepest = depth > depths->deepest ? depth : depths->deepest;
            }
            for (; onward != 0; onward &= onward - 1) {
                int side = first_side(onward);
                queue_push(queue, (at + tiles_step(filling->tiles, side)) << 4 | 8 >> side);
            }
        }
    }
}

static uint64_t inner_word(const Filling *filling, const Plane *plane, int64_t at) {
    return plane_word(plane, at) & row_span((int)(filling->end - at));
}

static bool spare_marks(Filling *filling) {
    const Tiles *tiles = filling->tiles;
    const Marks *marks = &tiles->marks;
    filling->first = tiles_at(tiles, 0, 0);
    filling->end = tiles_at(tiles, 0, tiles->rows);
    filling->marked = tiles_new_plane(tiles);
    for (int i = -1; filling->marked != NULL && i < marks->end_count; i++) {
        Place place = i < 0 ? marks->start : marks->ends[i];
        plane_set(filling->marked, tiles_at(tiles, place.x, place.y));
    }
    return filling->marked != NULL;
}

bool dead_ends_measure(Analysis *analysis, const Tiles *tiles) {
    analysis->filled = tiles_new_plane(tiles);
    if (analysis->filled == NULL) {
        return false;
    }
    Filling filling = {tiles, analysis->filled, tiles_at(tiles, 0, 1),
                       tiles_at(tiles, 0, tiles->rows - 1), NULL};
    if (marks_given(&tiles->marks) && !spare_marks(&filling)) {
        return false;
    }
    for (int64_t at = filling.first; at < filling.end; at += 64) {
        uint64_t ends = inner_word(&filling, tiles->floor, at) & with_one_neighbour(tiles, at);
        ends &= filling.marked != NULL ? ~plane_word(filling.marked, at) : UINT64_MAX;
        for (; ends != 0; ends &= ends - 1) {
            analysis->verdict.dead_ends++;
            analysis->dead_end_cells += fill_from(&filling, at + row_first(ends));
        }
    }
    free(filling.marked);
    Queue queue = {0};
    Depths depths = {0};
    for (int64_t at = filling.first; at < filling.end; at += 64) {
        uint64_t roots = inner_word(&filling, filling.filled, at) & beside_open_floor(&filling, at);
        for (; roots != 0; roots &= roots - 1) {
            walk_tree(&filling, at + row_first(roots), &queue, &depths);
        }
    }
    analysis->deepest_dead_end = depths.deepest;
    analysis->mean_dead_end_depth =
        depths.count > 0 ? (double)depths.sum / (double)depths.count : 0;
    return queue_finish(&queue);
}
