#include "proof/search.h"

#include "analysis/shortest_way.h"
#include "maze/table.h"
#include "proof/prover.h"

#include <math.h>
#include <stdlib.h>

enum {
    EFFORT_PER_CELL = 250, /* rows that a try may draft, per cell of width */
    PATIENCE = 1500,       /* tries without a gain before a fresh start */
    ROUTE_ROWS = 400,
};

static const double AMPLE = 1.1; /* enough random bits, or dead ends, for each row */
/* A step may go to a worse table. This is about the fraction of the score that it tends to give
 * up. */
static const double TEMPERATURE = 0.15;

void search_start(Search *search, const MazeSpec *spec, bool moves_first_row, int winding) {
    *search = (Search){.spec = *spec,
                       .moves_first_row = moves_first_row,
                       .winding = winding,
                       .random = random_stream(spec->seed, RANDOM_SEARCH, 0)};
    completion_start(&search->completion);
}

void search_free(Search *search) {
    completion_free(&search->completion);
}

/* The row has one run of floor, because two would already be two ways down. */
static Cells any_first_row(Search *search) {
    int width = search->spec.width;
    int left = random_below(&search->random, width);
    bool door = random_below(&search->random, 2) == 0;
    int length = door ? 1 : 1 + random_below(&search->random, width - left);
    return row_span(width) & ~(row_span(length) << left);
}

/* Every table gets the same coins, whatever the search's seed. */
static double sample_route(const MazeSpec *spec) {
    Tiles tiles = tiles_empty(spec->width);
    Cells walls = spec->first_row;
    bool ok = tiles_add_row(&tiles, walls);
    for (int y = 1; ok && y <= ROUTE_ROWS; y++) {
        walls = entombed_row(spec, walls, random_keyed(0, RANDOM_ENTOMBED, y, 0), NULL);
        ok = tiles_add_row(&tiles, walls);
    }
    Plane *route = NULL;
    int64_t moves = 0;
    ok = ok && shortest_way_find(&tiles, &route, &moves);
    free(route);
    tiles_free(&tiles);
    return ok ? (double)moves / ROUTE_ROWS : 0;
}

/* A rate below AMPLE is worth far less, so that plenty of the other cannot make up for it. */
static double worth(double rate) {
    return rate < AMPLE ? rate * pow(rate / AMPLE, 6) : rate;
}

static bool same_table(const Candidate *a, const Candidate *b) {
    return a->table.wall == b->table.wall && a->table.random == b->table.random;
}

/* Finds a perfect table near the current one, or anywhere if there is no current one yet. */
static bool propose(Search *search, Candidate *next) {
    MazeSpec *spec = &search->spec;
    Random *random = &search->random;
    uint32_t fixed = 0;
    uint32_t hinted = 0;
    bool moves = search->moves_first_row;
    if (search->walking) {
        spec->table = search->current.table;
        spec->first_row = search->current.first_row;
        hinted = search->current.used;
        moves = moves && random_below(random, 8) == 0;
    }
    if (moves) {
        spec->first_row = any_first_row(search);
    } else if (search->walking) {
        int index = row_pick(random, hinted);
        int change = 1 + random_below(random, ENTRY_KINDS - 1);
        table_set(&spec->table, index,
                  (TableEntry)(((int)table_get(spec->table, index) + change) % ENTRY_KINDS));
        fixed = 1U << index;
    }
    *next = (Candidate){.first_row = spec->first_row, .found_at = search->tries};
    if (!completion_find(&search->completion, spec, fixed, hinted,
                         (int64_t)EFFORT_PER_CELL * spec->width, random, &next->used)) {
        return false;
    }
    search->perfect++;
    next->table = spec->table;
    if (!rates_measure(&next->rates, spec)) {
        return false;
    }
    next->score = worth(next->rates.random_bits) * worth(next->rates.dead_ends);
    if (next->score > 0) {
        next->route = sample_route(spec);
        next->score *= pow(next->route, search->winding);
    }
    return true;
}

static bool prove(const MazeSpec *spec, int32_t *states) {
    Prover prover;
    prover_start(&prover, spec, PROVER_DEFAULT_STATES);
    prover_run(&prover, INT64_MAX);
    bool perfect = prover.findings[PROPERTY_PERFECT].answer == ANSWER_YES;
    *states = prover.states.count;
    prover_free(&prover);
    return perfect;
}

/* Tables that differ only in how they start have the same rates, and share one rank. */
static bool is_ranked(const Search *search, const Candidate *candidate) {
    for (int i = 0; i < search->ranked_count; i++) {
        const Candidate *other = &search->ranked[i];
        double gap = fabs(other->rates.random_bits - candidate->rates.random_bits) +
                     fabs(other->rates.dead_ends - candidate->rates.dead_ends);
        if (same_table(other, candidate) || gap < 1e-6) {
            return true;
        }
    }
    return false;
}

static void rank(Search *search, Candidate candidate) {
    int at = search->ranked_count;
    while (at > 0 && candidate.score > search->ranked[at - 1].score) {
        at--;
    }
    if (candidate.score <= 0 || at == SEARCH_RANKS || is_ranked(search, &candidate) ||
        !prove(&search->spec, &candidate.states)) {
        return;
    }
    search->ranked_count += search->ranked_count < SEARCH_RANKS;
    for (int i = search->ranked_count - 1; i > at; i--) {
        search->ranked[i] = search->ranked[i - 1];
    }
    search->ranked[at] = candidate;
}

void search_step(Search *search) {
    search->tries++;
    if (++search->stale > PATIENCE) {
        search->walking = false;
        search->walk_best = 0;
        search->stale = 0;
    }
    Candidate next;
    if (!propose(search, &next)) {
        return;
    }
    rank(search, next);
    double luck = (random_below(&search->random, 1 << 20) + 1.0) / (1 << 20);
    if (!search->walking || next.score >= search->current.score * pow(luck, TEMPERATURE)) {
        search->current = next;
        search->walking = true;
    }
    if (next.score > search->walk_best) {
        search->walk_best = next.score;
        search->stale = 0;
    }
}
