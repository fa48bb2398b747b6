#include "analysis/regions.h"

#include "analysis/sets.h"

#include <stdlib.h>

enum { NONE = -1, NEVER = INT32_MAX };

typedef struct {
    int left, right; /* right is one past the end */
    int cells; /* The cells in its region so far. One run of each region holds the whole count */
    int climb; /* the least climb that gets here from the first row, or NEVER */
} Run;

typedef struct {
    int a, b; /* the two runs that are joined */
    int top;  /* the highest row that the path between them visits */
} Join;

typedef struct {
    Run *runs;
    Join *joins;
    int run_count, join_count;
} Line;

/* What is known about a set of joined runs, old and new. It is kept at the set's root. */
typedef struct {
    int cells;
    bool from_top;
    int branch; /* the node of the merge tree that holds all of its new runs */
} Set;

/* The merge tree: the new runs are its leaves, and each join adds a node above two others. */
typedef struct {
    int parent;
    int least; /* the least climb of any leaf below */
    int offer; /* a climb with which every leaf below can be reached */
} Branch;

typedef struct {
    Line old, next;
    Join *contacts;
    int *parents; /* new runs first, then old ones */
    Set *sets;
    Branch *tree;
    int y;
} Sweep;

static int least(int a, int b) {
    return a < b ? a : b;
}

static void find_runs(Line *line, const Tiles *tiles, int y) {
    line->run_count = 0;
    line->join_count = 0;
    int ended = 0;
    for (int x = 0; x < tiles->stride; x += 64) {
        int64_t at = tiles_at(tiles, x, y);
        uint64_t here = plane_word(tiles->floor, at);
        uint64_t before = plane_word(tiles->floor, at - 1);
        uint64_t inside = row_span(tiles->stride - x);
        for (uint64_t starts = here & ~before & inside; starts != 0; starts &= starts - 1) {
            line->runs[line->run_count++].left = x + row_first(starts);
        }
        for (uint64_t ends = before & ~here & inside; ends != 0; ends &= ends - 1) {
            Run *run = &line->runs[ended++];
            run->right = x + row_first(ends);
            run->cells = run->right - run->left;
            run->climb = y == 0 ? 0 : NEVER;
        }
    }
}

/* Returns false if the two were joined already. */
static inline bool unite(Sweep *sweep, int a, int b, int top) {
    a = sets_root(sweep->parents, a);
    b = sets_root(sweep->parents, b);
    if (a == b) {
        return false;
    }
    /* The lower number stays root, so a set with a new run has one as its root. */
    int low = least(a, b);
    int high = a + b - low;
    Set *kept = &sweep->sets[low];
    const Set *other = &sweep->sets[high];
    sweep->parents[high] = low;
    kept->cells += other->cells;
    kept->from_top |= other->from_top;
    if (high < sweep->next.run_count) {
        int node = sweep->next.run_count + sweep->next.join_count;
        sweep->next.joins[sweep->next.join_count++] = (Join){low, high, top};
        int best = least(sweep->tree[kept->branch].least, sweep->tree[other->branch].least);
        int climb = sweep->y - top;
        sweep->tree[node] = (Branch){NONE, best, best > climb ? best : climb};
        sweep->tree[kept->branch].parent = sweep->tree[other->branch].parent = node;
        kept->branch = node;
    }
    return true;
}

/* Lists the pairs of a new and an old run that touch, and gives each new run the least climb of the
 * old ones above it. Returns how many pairs there are, and adds the tiles by which they touch to
 * `*edges`. */
static int find_contacts(Sweep *sweep, int64_t *edges) {
    int count = 0;
    int tiles = 0;
    for (int n = 0, o = 0; n < sweep->next.run_count && o < sweep->old.run_count;) {
        const Run *below = &sweep->next.runs[n];
        const Run *above = &sweep->old.runs[o];
        int left = below->left > above->left ? below->left : above->left;
        int shared = least(below->right, above->right) - left;
        sweep->contacts[count] = (Join){n, o, sweep->y - 1};
        count += shared > 0;
        tiles += shared * (shared > 0);
        bool below_ends_first = below->right < above->right;
        n += below_ends_first;
        o += !below_ends_first;
    }
    for (int i = 0; i < count; i++) {
        Run *below = &sweep->next.runs[sweep->contacts[i].a];
        below->climb = least(below->climb, sweep->old.runs[sweep->contacts[i].b].climb);
    }
    *edges += tiles;
    return count;
}

static void start_sets(Sweep *sweep) {
    int fresh = sweep->next.run_count;
    for (int i = 0; i < fresh + sweep->old.run_count; i++) {
        const Run *run = i < fresh ? &sweep->next.runs[i] : &sweep->old.runs[i - fresh];
        sweep->parents[i] = i;
        sweep->sets[i] = (Set){run->cells, run->climb != NEVER, i};
        sweep->tree[i] = (Branch){NONE, run->climb, run->climb};
    }
}

static void advance(Sweep *sweep, Figures *verdict) {
    int fresh = sweep->next.run_count;
    int contacts = find_contacts(sweep, &verdict->loops);
    start_sets(sweep);
    /* An edge closes a loop unless it joins two sets. */
    for (int i = 0; i < contacts; i++) {
        const Join *contact = &sweep->contacts[i];
        verdict->loops -= unite(sweep, contact->a, fresh + contact->b, contact->top);
    }
    for (int i = 0; i < sweep->old.join_count; i++) {
        const Join *join = &sweep->old.joins[i];
        verdict->loops += !unite(sweep, fresh + join->a, fresh + join->b, join->top);
    }
    for (int i = fresh + sweep->next.join_count - 1; i >= 0; i--) {
        Branch *node = &sweep->tree[i];
        if (node->parent != NONE) {
            node->offer = least(node->offer, sweep->tree[node->parent].offer);
        }
    }
    for (int i = 0; i < fresh; i++) {
        Run *run = &sweep->next.runs[i];
        run->climb = sweep->tree[i].offer;
        run->cells = sweep->parents[i] == i ? sweep->sets[i].cells : 0;
        verdict->rows_reached = run->climb != NEVER ? sweep->y + 1 : verdict->rows_reached;
    }
    for (int i = fresh; i < fresh + sweep->old.run_count; i++) {
        if (sweep->parents[i] == i && !sweep->sets[i].from_top) {
            verdict->sealed_cells += sweep->sets[i].cells;
        }
    }
}

static void sweep_down(Sweep *sweep, Analysis *analysis, const Tiles *tiles) {
    Figures *verdict = &analysis->verdict;
    for (; sweep->y < tiles->rows; sweep->y++) {
        Line spare = sweep->old;
        sweep->old = sweep->next;
        sweep->next = spare;
        find_runs(&sweep->next, tiles, sweep->y);
        advance(sweep, verdict);
    }
    int climb = NEVER;
    for (int i = 0; i < sweep->next.run_count; i++) {
        const Run *run = &sweep->next.runs[i];
        climb = least(climb, run->climb);
        verdict->through_regions += run->cells > 0 && run->climb != NEVER;
    }
    verdict->solvable = climb != NEVER;
    analysis->longest_climb = verdict->solvable ? climb : -1;
    for (size_t i = 0; i < tiles->words; i++) {
        analysis->floor_cells += row_count(tiles->floor[i]);
    }
}

bool regions_measure(Analysis *analysis, const Tiles *tiles) {
    size_t most = (size_t)tiles->columns / 2 + 1; /* the most runs that a row can have */
    Run *runs = calloc(2 * most, sizeof *runs);
    Join *joins = calloc(4 * most, sizeof *joins);
    int *parents = calloc(2 * most, sizeof *parents);
    Set *sets = calloc(2 * most, sizeof *sets);
    Branch *tree = calloc(2 * most, sizeof *tree);
    bool ok = runs != NULL && joins != NULL && parents != NULL && sets != NULL && tree != NULL;
    if (ok) {
        Sweep sweep = {.old = {.runs = runs, .joins = joins},
                       .next = {.runs = runs + most, .joins = joins + most},
                       .contacts = joins + 2 * most,
                       .parents = parents,
                       .sets = sets,
                       .tree = tree};
        sweep_down(&sweep, analysis, tiles);
    }
    free(runs);
    free(joins);
    free(parents);
    free(sets);
    free(tree);
    return ok;
}
