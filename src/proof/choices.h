/* Every row that a table can write under a given row: entombed_row for all coins at once. */
#ifndef TOMBFALL_PROOF_CHOICES_H
#define TOMBFALL_PROOF_CHOICES_H

#include "maze/spec.h"

/* A row in the making, and all that the rule sees while it writes it. */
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

/* Counts through the coins like an odometer. A row comes once for each edge case that gives it. */
typedef struct {
    Cells above;
    int edge_case;
    Draft draft;
    Cells coins; /* the columns of the last row given that a random entry decided */
} Choices;

static inline Choices choices_under(Cells above) {
    return (Choices){.above = above, .edge_case = -1};
}

/* The next row, or false after the last. */
bool choices_next(Choices *choices, const MazeSpec *spec, Cells *walls);

#endif
