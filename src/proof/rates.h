/* What a table yields per row in the long run: computed, not sampled.
 *
 * The rows are a Markov chain. It ends up in a group of rows that it never leaves, and the rates
 * are averages over that group. If the coins can lead to several groups, each rate is the lowest
 * among them, so a maze that is lively at first and then freezes gets no credit. */
#ifndef TOMBFALL_PROOF_RATES_H
#define TOMBFALL_PROOF_RATES_H

#include "maze/spec.h"

typedef struct {
    double random_bits; /* the entropy of a row, given the row above */
    double dead_ends;
} Rates;

enum { RATES_MAX_ROWS = 1024, RATES_MAX_STEPS = 16384 };

/* For one unmirrored half, with no fix-ups and no guard. Fails if the table can write more than
 * RATES_MAX_ROWS different rows or RATES_MAX_STEPS pairs of rows, or for lack of memory. */
bool rates_measure(Rates *rates, const MazeSpec *spec);

#endif
