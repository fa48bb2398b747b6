/* Completes a partial table so that its maze is perfect at every length.
 *
 * It explores frontiers as the prover does, but a row that needs an undecided entry is put aside.
 * When nothing else is left, it decides the entry that has waited longest and takes those rows up
 * again; at a fault it backs up. Most wrong choices fail within a row or two, so it steps over
 * nearly all of the 3^32 tables, and never decides an entry that the maze does not use. */
#ifndef TOMBFALL_PROOF_COMPLETION_H
#define TOMBFALL_PROOF_COMPLETION_H

#include "base/random.h"
#include "proof/choices.h"
#include "proof/frontier_set.h"

enum { COMPLETION_MAX_STATES = 2048, COMPLETION_MAX_WAITING = 4096 };

typedef struct {
    Draft draft;
    int32_t state;
    int entry;
} WaitingRow;

/* Working memory, kept from one call to the next. */
typedef struct {
    MazeSpec spec;
    uint32_t decided;
    Table hint;
    uint32_t hinted;
    Random *random;
    int64_t effort;
    FrontierSet states;
    int waiting_count;
    WaitingRow waiting[COMPLETION_MAX_WAITING];
} Completion;

void completion_start(Completion *completion);
void completion_free(Completion *completion);

/* Keeps the entries in `fixed`, tries the table's own value first for those in `hinted`, and tries
 * the rest in random order. Gives up after drafting `effort` rows. On success it changes the table,
 * and sets `*used` to the entries that were fixed or that the maze can use; others are wall. */
bool completion_find(Completion *completion, MazeSpec *spec, uint32_t fixed, uint32_t hinted,
                     int64_t effort, Random *random, uint32_t *used);

#endif
