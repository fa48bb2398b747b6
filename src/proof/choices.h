/* Lists every row that a table can write under a given row. Where entombed_row tosses a coin for a
 * random entry, this follows both results. */
#ifndef TOMBFALL_PROOF_CHOICES_H
#define TOMBFALL_PROOF_CHOICES_H

#include "maze/spec.h"

/* A partly written row, with every cell that the table looks at while it writes the rest. */
typedef struct {
    Cells above; /* from the cell left of column 0 to the one right of the last */
    Cells row;   /* from the two cells left of column 0 */
    int x;       /* cells written */
} Draft;

/* How many ways the random cells beyond the row's ends can fall: 1, 2 or 4. */
static inline int draft_edge_cases(Edges edges) {
    return edges == EDGES_SOLID ? 1 : edges == EDGES_EASY ? 2 : 4;
}

static inline Draft draft_start(const MazeSpec *spec, Cells above, int edge_case) {
    Cells left = (edge_case & 1) == 0;
    Cells right = (edge_case & 2) == 0;
    return (Draft){.above = left | above << 1 | right << (spec->width + 1),
                   .row = spec->edges == EDGES_HARD ? 1 : 3};
}

/* The table entry that decides the next cell. */
static inline int draft_entry(const Draft *draft) {
    static const uint8_t REVERSED[8] = {0, 4, 2, 6, 1, 5, 3, 7};
    return REVERSED[draft->row >> draft->x & 3] << 2 | REVERSED[draft->above >> draft->x & 7];
}

static inline Draft draft_write(Draft draft, bool wall) {
    draft.row |= (Cells)wall << (2 + draft.x++);
    return draft;
}

static inline Cells draft_walls(const Draft *draft) {
    return draft->row >> 2;
}

/* Counts through the results of the coins as a binary number. A row is listed once for each edge
 * case that gives it. */
typedef struct {
    Cells above;
    int edge_case;
    Draft draft;
    Cells coins; /* the columns that a coin decided, in the row listed last */
} Choices;

static inline Choices choices_under(Cells above) {
    return (Choices){.above = above, .edge_case = -1};
}

/* The next row, or false after the last. */
bool choices_next(Choices *choices, const MazeSpec *spec, Cells *walls);

#endif
