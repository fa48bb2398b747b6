/* Looks for tables whose mazes are perfect at every length, and ranks them.
 *
 * It walks from one perfect table to the next: a try forces one entry to change, or moves the way
 * in, and has completion.h repair the rest. It keeps a change that scores about as well or better,
 * and starts afresh when it stops gaining. It starts from nothing but the seed, and the same seed
 * and number of tries give the same result. The prover checks each table before it is ranked. */
#ifndef TOMBFALL_PROOF_SEARCH_H
#define TOMBFALL_PROOF_SEARCH_H

#include "proof/completion.h"
#include "proof/rates.h"

enum { SEARCH_RANKS = 5, SEARCH_DEFAULT_WINDING = 3, SEARCH_MAX_WINDING = 8 };

typedef struct {
    Table table;
    Cells first_row;
    uint32_t used; /* entries that matter; the others are wall */
    Rates rates;
    double route; /* the moves that the shortest way down takes for each row, in a sample */
    /* random_bits * dead_ends * route^winding, less a steep penalty for a rate below 1.1 */
    double score;
    int32_t states;   /* how many the prover visited; set once it is ranked */
    int64_t found_at; /* the try that found it */
} Candidate;

typedef struct {
    MazeSpec spec;
    bool moves_first_row;
    int winding;
    Random random;
    int64_t tries;
    int64_t perfect; /* tries that ended in a perfect table */

    bool walking;
    Candidate current;
    double walk_best;
    int64_t stale; /* tries since `walk_best` rose */

    int ranked_count;
    Candidate ranked[SEARCH_RANKS]; /* best first; all have some randomness and dead ends */
    Completion completion;
} Search;

/* It reads the spec's seed, width and edges, and its first row unless `moves_first_row`. */
void search_start(Search *search, const MazeSpec *spec, bool moves_first_row, int winding);
void search_free(Search *search);

/* Makes one try, which takes a few milliseconds at most. */
void search_step(Search *search);

#endif
