/* A frontier is all that the rest of a maze needs to know about the rows so far: the last row,
 * which of its floor cells are joined into sets, and which of those sets reach the top.
 *
 * There are finitely many frontiers at any width, which is what makes a proof possible. Paths
 * cannot cross, so the sets nest like brackets, and their leftmost and rightmost cells are enough
 * to tell them apart. Equal frontiers therefore have equal fields. */
#ifndef TOMBFALL_PROOF_FRONTIER_H
#define TOMBFALL_PROOF_FRONTIER_H

#include "maze/links.h"

typedef struct {
    Cells floor;
    Cells lefts;  /* the leftmost cell of each set */
    Cells rights; /* the rightmost cell of each set */
    Cells top;    /* the cells that are joined to the first row */
} Frontier;

/* The faults that a new row can give a maze. No later row can mend the first three. */
typedef enum {
    FAULT_BLOCKED = 1,
    FAULT_LOOP = 2,
    FAULT_SEALED = 4,
    FAULT_TWO_WAYS = 8, /* more than one region joins the first row to the last */
} Fault;

/* Both return the new row's faults. */
unsigned frontier_start(Frontier *frontier, Cells floor);
unsigned frontier_advance(Frontier *frontier, Cells floor);

static inline bool frontier_equal(const Frontier *a, const Frontier *b) {
    return a->floor == b->floor && a->lefts == b->lefts && a->rights == b->rights &&
           a->top == b->top;
}

#endif
