#include "maze/generator.h"

#include "maze/random.h"

#include <string.h>

bool generator_can_retry(const MazeSpec *spec, int64_t y) {
    return spec->algo == ALGO_ENTOMBED && y > 0;
}

Cells generator_draw(Generator *generator, const MazeSpec *spec, int64_t y, int attempt) {
    if (y == 0) {
        return spec->first_row;
    }
    uint64_t coins = random_keyed(spec->seed, RANDOM_ENTOMBED, y, attempt);
    Cells row = entombed_row(spec, generator->above[0], coins, NULL);
    return spec->fixups ? entombed_fix_up(row, generator->above, spec->width) : row;
}

void generator_admit(Generator *generator, Cells walls) {
    memmove(&generator->above[1], &generator->above[0], sizeof generator->above - sizeof(Cells));
    generator->above[0] = walls;
}
