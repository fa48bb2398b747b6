/* The acts of the Descent: which act a row belongs to, and the shrine that opens each.
 *
 * A descent is five acts of equal length. The first descent takes them in their own order. Later
 * ones shuffle the first four by the seed, and still end in the Throne. Every act but the very
 * first begins with a shrine, an open hall whose first row gathers every way from the act above. */
#ifndef TOMBFALL_MAZE_ACTS_H
#define TOMBFALL_MAZE_ACTS_H

#include "maze/spec.h"

enum {
    SHRINE_ROWS = 7,
    SHRINE_RELIC_ROW = 3, /* The relics stand in this row of a shrine, each under a wall. */
    ACT_LEAST_ROWS = 60,
};

/* Where a row lies among the acts. */
typedef struct {
    int64_t number;  /* Acts are counted from 0, through every descent. */
    int64_t descent; /* Descents are counted from 0. */
    Act act;
    int64_t first_row; /* The act begins in this row of the maze. */
    int row;           /* This is the row's distance below that. */
    bool in_shrine;
    bool
        gentle; /* The act's twist is being introduced: it is harmless, and there are no enemies. */
} ActPlace;

static inline bool acts_present(const MazeSpec *spec) {
    return spec->acts.rows > 0;
}

/* The spec must have acts. A row above row 0 counts as row 0. */
ActPlace acts_place(const MazeSpec *spec, int64_t y);

/* Whether row y is in a shrine. It is false in a maze that has no acts. */
bool acts_in_shrine(const MazeSpec *spec, int64_t y);

/* Counts the rows at the start of an act, shrine included, in which its twist is gentle. */
int acts_gentle_rows(const MazeSpec *spec);

/* Returns the walls of one of a shrine's rows. */
Cells acts_shrine_walls(const MazeSpec *spec, int row);

/* Returns the column, in the whole row, of a shrine's left relic. The right one mirrors it. */
int acts_relic_column(const MazeSpec *spec);

#endif
