#include "maze/eller.h"

#include "base/random.h"
#include "maze/lattice.h"

/* These chances are in eighths. More passages across than down give winding ways. */
enum { ACROSS_EIGHTHS = 5, EXTRA_DOWN_EIGHTHS = 2 };

static Cells room_row(const Links *links, int width, Random *random) {
    Cells floor = lattice_room_floor(width, random_next(random));
    Cells joined = row_bit(0) | links_joined(links, row_bit(0)); /* to the room on the left */
    Links merged = *links;
    for (int x = 2; x < width; x += 2) {
        Cells own = row_bit(x) | links_joined(&merged, row_bit(x));
        if ((joined & own) == 0 && random_below(random, 8) < ACROSS_EIGHTHS) {
            floor |= row_bit(x - 1);
            own |= joined;
            for (int i = 0; i < merged.count; i++) {
                merged.sets[i] |= (merged.sets[i] & own) != 0 ? own : 0;
            }
        }
        joined = own;
    }
    return floor;
}

static Cells passages_down(const Links *links, int width, Random *random) {
    Cells rooms = lattice_rooms(width);
    Cells floor = 0;
    for (int x = 0; x < width; x += 2) {
        Cells set = links_joined(links, row_bit(x)) & rooms;
        if (row_first(set) == x) {
            floor |= row_bit(row_pick(random, set));
        }
        if (random_below(random, 8) < EXTRA_DOWN_EIGHTHS) {
            floor |= row_bit(x);
        }
    }
    return floor;
}

Cells eller_floor(Links *links, const MazeSpec *spec, int64_t top, int64_t y) {
    Random random = random_stream(spec->seed, RANDOM_ELLER, top + y);
    Cells floor = 0;
    if (y == 0) {
        *links = (Links){0};
        floor = row_bit(row_pick(&random, lattice_rooms(spec->width)));
    } else if (y % 2 == 1) {
        floor = room_row(links, spec->width, &random);
    } else {
        floor = passages_down(links, spec->width, &random);
    }
    links_advance(links, floor, 0);
    return floor;
}
