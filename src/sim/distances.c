#include "sim/distances.h"

#include "sim/board.h"

void distances_begin(Distances *distances, const Game *game, int64_t top, int64_t bottom) {
    distances->top = top;
    distances->rows = (int)(bottom - top + 1);
    for (int i = 0; i < distances->rows; i++) {
        distances->floor[i] = ~board_walls(game, top + i);
        distances->reached[i] = 0;
    }
}

static void mark(Distances *distances, int i, Row cells, int steps) {
    distances->reached[i] |= cells;
    for (; cells != 0; cells &= cells - 1) {
        distances->steps[i][row_first(cells)] = (uint16_t)steps;
    }
}

void distances_add_goals(Distances *distances, int64_t y, Row cells) {
    int64_t i = y - distances->top;
    if (i >= 0 && i < distances->rows) {
        mark(distances, (int)i, cells & distances->floor[i], 0);
    }
}

void distances_search_to(Distances *distances, int limit, Point end_cell) {
    const Row *reached = distances->reached;
    int first = 0; /* the rows in which the search can still grow */
    int last = distances->rows - 1;
    for (int steps = 1; first <= last && steps <= limit; steps++) {
        if (distances_at(distances, end_cell) != DISTANCE_NONE) {
            return;
        }
        int i = first > 0 ? first : 0;
        int end = last < distances->rows ? last + 1 : distances->rows;
        Row above = i > 0 ? reached[i - 1] : 0; /* as it was before this step */
        first = distances->rows;
        last = -1;
        for (; i < end; i++) {
            Row here = reached[i];
            Row below = i + 1 < distances->rows ? reached[i + 1] : 0;
            Row fresh = (above | below | here << 1 | here >> 1) & distances->floor[i] & ~here;
            above = here;
            if (fresh != 0) {
                mark(distances, i, fresh, steps);
                first = last < 0 ? i - 1 : first;
                last = i + 1;
            }
        }
    }
}

void distances_search(Distances *distances, int limit) {
    distances_search_to(distances, limit, (Point){-1, -1});
}

int distances_at(const Distances *distances, Point cell) {
    int64_t i = cell.y - distances->top;
    if (i < 0 || i >= distances->rows || cell.x < 0 ||
        !row_has(distances->reached[i], (int)cell.x)) {
        return DISTANCE_NONE;
    }
    return distances->steps[i][cell.x];
}
