/* Proves properties of every maze that a table can produce, as one unmirrored half with no fix-ups
 * and no guard.
 *
 * It visits every frontier that the table can reach from the first row, breadth first. So the first
 * fault of each kind that it meets ends a shortest witness, which is a maze that breaks the
 * property. A property holds if the maze has it at every length from one row up, however the coins
 * fall, including those at the edges.
 *
 * The work can be done in slices of any size, with the same result. */
#ifndef TOMBFALL_PROOF_PROVER_H
#define TOMBFALL_PROOF_PROVER_H

#include "proof/choices.h"
#include "proof/frontier_set.h"

typedef enum {
    PROPERTY_SOLVABLE,
    PROPERTY_NO_LOOPS,
    PROPERTY_NO_SEALS,
    PROPERTY_PERFECT,
    PROPERTY_COUNT
} Property;

extern const char *const PROPERTY_KEYS[PROPERTY_COUNT]; /* always_solvable and so on */
extern const char *const PROPERTY_LABELS[PROPERTY_COUNT];

typedef enum { ANSWER_UNDECIDED, ANSWER_YES, ANSWER_NO } Answer;

extern const char *const ANSWER_NAMES[]; /* undecided, yes, no */

enum {
    PROVER_DEFAULT_STATES = 1000000,
    PROVER_MAX_STATES = 100000000,
    /* The prover also stops after this many rows for each state that its limit allows. */
    PROVER_ROWS_PER_STATE = 100,
};

typedef struct {
    Answer answer;
    int32_t parent; /* if the answer is no, the state above the faulty row, or -1 */
    Cells walls;    /* the faulty row */
} Finding;

typedef struct {
    MazeSpec spec;
    FrontierSet states;
    int32_t current; /* the state whose next rows are being tried */
    Choices choices;
    int64_t rows_tried;
    bool done;
    Finding findings[PROPERTY_COUNT];
} Prover;

/* It reads the spec's table, edges, width and first row. */
void prover_start(Prover *prover, const MazeSpec *spec, int32_t state_limit);
void prover_free(Prover *prover);

/* Tries up to that many more rows, and returns whether it is done: when every state is visited,
 * every property has failed, or a limit is reached. Only the last leaves a verdict undecided. */
bool prover_run(Prover *prover, int64_t rows);

/* The length of a property's witness, or 0 if it has not failed. */
int32_t prover_witness_rows(const Prover *prover, Property property);

/* Writes the walls of that many rows, from the first row down. */
void prover_witness(const Prover *prover, Property property, Cells *walls);

#endif
