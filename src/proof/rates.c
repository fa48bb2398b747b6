#include "proof/rates.h"

#include "proof/choices.h"
#include "proof/frontier_set.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SWEEPS = 10000 };
static const double SETTLED = 1e-9;

typedef struct {
    int to;
    double chance;
} Step;

typedef struct {
    FrontierSet rows;              /* only their floor is filled in */
    int first[RATES_MAX_ROWS + 1]; /* row i's steps are first[i] to first[i + 1] - 1 */
    Step steps[RATES_MAX_STEPS];
    bool heads[RATES_MAX_ROWS]; /* set for the lowest-numbered row of each group found so far */
    int group[RATES_MAX_ROWS];  /* the rows that the last call of gather found */
    double share[RATES_MAX_ROWS];
} Chain;

static int add_row(Chain *chain, const MazeSpec *spec, Cells walls) {
    Frontier row = {.floor = ~walls & row_span(spec->width)};
    frontier_set_add(&chain->rows, &row, -1);
    return frontier_set_find(&chain->rows, &row);
}

static Cells floor_of(const Chain *chain, int row) {
    return chain->rows.nodes[row].frontier.floor;
}

static bool add_steps(Chain *chain, const MazeSpec *spec, int from) {
    int end = chain->first[from];
    Choices choices = choices_under(~floor_of(chain, from) & row_span(spec->width));
    for (Cells walls; choices_next(&choices, spec, &walls);) {
        int to = add_row(chain, spec, walls);
        int at = chain->first[from];
        while (at < end && chain->steps[at].to != to) {
            at++;
        }
        if (to < 0 || at == RATES_MAX_STEPS) {
            return false;
        }
        if (at == end) {
            chain->steps[end++] = (Step){to, 0};
        }
        double ways = (double)row_bit(row_count(choices.coins)) * draft_edge_cases(spec->edges);
        chain->steps[at].chance += 1 / ways;
    }
    chain->first[from + 1] = end;
    return true;
}

/* If `start` is the lowest-numbered row of a group that the chain never leaves, lists that group
 * and returns its size; otherwise returns 0. Call it from the last row to the first, so that any
 * other group that `start` leads to is already known. */
static int gather(Chain *chain, int start) {
    bool seen[RATES_MAX_ROWS] = {false};
    int count = 0;
    chain->group[count++] = start;
    seen[start] = true;
    for (int i = 0; i < count; i++) {
        int row = chain->group[i];
        for (int at = chain->first[row]; at < chain->first[row + 1]; at++) {
            int to = chain->steps[at].to;
            if (to < start || (to > start && chain->heads[to])) {
                return 0;
            }
            if (!seen[to]) {
                seen[to] = true;
                chain->group[count++] = to;
            }
        }
    }
    return count;
}

/* Finds the share of time that the chain spends in each row. Each sweep moves the shares only part
 * of the way, so that they settle even if the rows form a cycle. */
static void settle(Chain *chain, int count) {
    double next[RATES_MAX_ROWS];
    for (int i = 0; i < count; i++) {
        chain->share[chain->group[i]] = 1.0 / count;
    }
    double change = 1;
    for (int sweep = 0; sweep < MAX_SWEEPS && change > SETTLED; sweep++) {
        memset(next, 0, (size_t)chain->rows.count * sizeof *next);
        for (int i = 0; i < count; i++) {
            int row = chain->group[i];
            for (int at = chain->first[row]; at < chain->first[row + 1]; at++) {
                next[chain->steps[at].to] += chain->share[row] * chain->steps[at].chance;
            }
        }
        change = 0;
        for (int i = 0; i < count; i++) {
            int row = chain->group[i];
            double gap = next[row] - chain->share[row];
            chain->share[row] += 0.75 * gap;
            change += fabs(gap);
        }
    }
}

static int count_dead_ends(Cells above, Cells floor, Cells below) {
    return row_count(floor & row_one_of(floor << 1, floor >> 1, above, below));
}

static Rates group_rates(Chain *chain, int count) {
    settle(chain, count);
    Rates rates = {0};
    for (int i = 0; i < count; i++) {
        int row = chain->group[i];
        for (int at = chain->first[row]; at < chain->first[row + 1]; at++) {
            Step step = chain->steps[at];
            double share = chain->share[row] * step.chance;
            rates.random_bits -= share * log2(step.chance);
            for (int on = chain->first[step.to]; on < chain->first[step.to + 1]; on++) {
                rates.dead_ends += share * chain->steps[on].chance *
                                   count_dead_ends(floor_of(chain, row), floor_of(chain, step.to),
                                                   floor_of(chain, chain->steps[on].to));
            }
        }
    }
    return rates;
}

static Rates lowest_rates(Chain *chain) {
    Rates lowest = {HUGE_VAL, HUGE_VAL};
    for (int row = chain->rows.count - 1; row >= 0; row--) {
        int count = gather(chain, row);
        chain->heads[row] = count > 0;
        if (count > 0) {
            Rates rates = group_rates(chain, count);
            lowest.random_bits = fmin(lowest.random_bits, rates.random_bits);
            lowest.dead_ends = fmin(lowest.dead_ends, rates.dead_ends);
        }
    }
    return lowest;
}

bool rates_measure(Rates *rates, const MazeSpec *spec) {
    Chain *chain = malloc(sizeof *chain);
    if (chain == NULL) {
        return false;
    }
    chain->rows = frontier_set_empty(RATES_MAX_ROWS);
    chain->first[0] = 0;
    bool ok = add_row(chain, spec, spec->first_row) == 0;
    for (int row = 0; ok && row < chain->rows.count; row++) {
        ok = add_steps(chain, spec, row);
    }
    if (ok) {
        *rates = lowest_rates(chain);
    }
    frontier_set_free(&chain->rows);
    free(chain);
    return ok;
}
