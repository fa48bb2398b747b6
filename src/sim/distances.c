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

void distances_search(Distances *distances, int limit) {
    const Row *reached = distances->reached;
    bool growing = true;
    for (int steps = 1; growing && steps <= limit; steps++) {
        growing = false;
        Row above = 0; /* as it was before this step */
        for (int i = 0; i < distances->rows; i++) {
            Row here = reached[i];
            Row below = i + 1 < distances->rows ? reached[i + 1] : 0;
            Row fresh = (above | below | here << 1 | here >> 1) & distances->floor[i] & ~here;
            above = here;
            if (fresh != 0) {
                mark(distances, i, fresh, steps);
                growing = true;
            }
        }
    }
}

int distances_at(const Distances *distances, Point cell) {
    int64_t i = cell.y - distances->top;
    if (i < 0 || i >= distances->rows || cell.x < 0 ||
        !row_has(distances->reached[i], (int)cell.x)) {
        return DISTANCE_NONE;
    }
    return distances->steps[i][cell.x];
}
