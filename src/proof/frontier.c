#include "proof/frontier.h"

static Cells lowest(Cells cells) {
    return cells & (~cells + 1);
}

static Cells highest(Cells cells) {
    for (int shift = 1; shift < ROW_MAX_COLUMNS; shift *= 2) {
        cells |= cells >> shift;
    }
    return cells ^ cells >> 1;
}

static void unpack(const Frontier *frontier, Links *links) {
    int open[ROW_MAX_COLUMNS / 2 + 1];
    int depth = 0;
    open[0] = 0;
    links->count = 0;
    for (Cells rest = frontier->floor; rest != 0;) {
        Cells run = row_take_run(&rest);
        if ((run & frontier->lefts) != 0 || depth == 0) {
            open[++depth] = links->count;
            links->sets[links->count++] = 0;
        }
        links->sets[open[depth]] |= run;
        depth -= (run & frontier->rights) != 0;
    }
}

static unsigned pack(Frontier *frontier, const Links *links, Cells floor, Cells top) {
    *frontier = (Frontier){.floor = floor, .top = top};
    for (int i = 0; i < links->count; i++) {
        frontier->lefts |= lowest(links->sets[i]);
        frontier->rights |= highest(links->sets[i]);
    }
    int ways = row_count(frontier->lefts & top);
    return ways == 0 ? FAULT_BLOCKED : ways > 1 ? FAULT_TWO_WAYS : 0;
}

unsigned frontier_start(Frontier *frontier, Cells floor) {
    Links links = {0};
    links_advance(&links, floor, 0);
    return pack(frontier, &links, floor, floor);
}

unsigned frontier_advance(Frontier *frontier, Cells floor) {
    Links links;
    unpack(frontier, &links);
    unsigned faults = 0;

    /* Think of a graph whose nodes are the sets that continue and the new row's runs of floor, with
     * an edge for each step down. If there is no loop, each edge joins two pieces into one. */
    int pieces = row_count(floor & ~(floor << 1));
    for (int i = 0; i < links.count; i++) {
        if ((links.sets[i] & floor) != 0) {
            pieces++;
        } else if ((links.sets[i] & frontier->top) == 0) {
            faults |= FAULT_SEALED;
        }
    }
    pieces -= row_count(frontier->floor & floor);

    Cells top = links_advance(&links, floor, frontier->top);
    faults |= links.count > pieces ? FAULT_LOOP : 0;
    return faults | pack(frontier, &links, floor, top);
}
