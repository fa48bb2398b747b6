#include "maze/generator.h"

#include "base/random.h"
#include "maze/binary_tree.h"
#include "maze/eller.h"
#include "maze/lattice.h"
#include "maze/tenprint.h"

#include <string.h>

Algo generator_algo_at(const MazeSpec *spec, int64_t y) {
    static const Algo TOUR[] = {ALGO_ENTOMBED, ALGO_TENPRINT, ALGO_BINARY_TREE, ALGO_QUADRANTS,
                                ALGO_ELLER};
    if (spec->algo != ALGO_TOUR) {
        return spec->algo;
    }
    return TOUR[(size_t)(y / spec->pace.zone_rows) % (sizeof TOUR / sizeof *TOUR)];
}

bool generator_can_retry(const MazeSpec *spec, int64_t y) {
    return generator_algo_at(spec, y) == ALGO_ENTOMBED && y > 0;
}

static Cells draw_entombed(const Generator *generator, const MazeSpec *spec, int64_t y,
                           int attempt) {
    if (y == 0) {
        return spec->first_row;
    }
    uint64_t coins = random_keyed(spec->seed, RANDOM_ENTOMBED, y, attempt);
    Cells row = entombed_row(spec, generator->above[0], coins, NULL);
    return spec->fixups ? entombed_fix_up(row, generator->above, spec->width) : row;
}

static Cells lattice_floor(Generator *generator, const MazeSpec *spec, Algo algo, int64_t y) {
    int64_t top = spec->algo == ALGO_TOUR ? y - y % spec->pace.zone_rows : 0;
    Cells floor = algo == ALGO_ELLER       ? eller_floor(&generator->eller, spec, top, y - top)
                  : algo == ALGO_QUADRANTS ? binary_tree_quadrants_floor(spec, top, y - top)
                                           : binary_tree_floor(spec, top, y - top);
    /* One way in would strand most of the zone above. */
    return y == top && y > 0 ? lattice_rooms(spec->width) & ~generator->above[0] : floor;
}

Cells generator_draw(Generator *generator, const MazeSpec *spec, int64_t y, int attempt) {
    Algo algo = generator_algo_at(spec, y);
    if (algo == ALGO_ENTOMBED) {
        return draw_entombed(generator, spec, y, attempt);
    }
    Cells floor =
        algo == ALGO_TENPRINT ? tenprint_floor(spec, y) : lattice_floor(generator, spec, algo, y);
    return ~floor & row_span(spec->width);
}

void generator_admit(Generator *generator, Cells walls) {
    memmove(&generator->above[1], &generator->above[0], sizeof generator->above - sizeof(Cells));
    generator->above[0] = walls;
}
