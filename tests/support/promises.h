/* Checks the guard's promises from the outside.
 *
 * It shares no code with the guard, and works another way on purpose: on the whole, unfolded maze
 * as text, one cell at a time, with every row in memory at once. */
#ifndef TOMBFALL_TESTS_PROMISES_H
#define TOMBFALL_TESTS_PROMISES_H

#include "maze/spec.h"

typedef struct {
    int rows, columns, start_x;
    char *cells; /* rows * columns of '#' and '.' */
    int *enters, *leaves;
} Printout;

Printout printout_make(const MazeSpec *spec, int rows);
void printout_free(Printout *printout);

/* The first row that a walker of this speed cannot reach in time, or -1. */
int printout_path_broken_at(const Printout *printout, int step_ticks);

/* The first row that the start is not joined to, or that has a deep dead end; or -1. */
int printout_fair_broken_at(const Printout *printout);

/* Whether so many rows keep the promises of `level`, for the guard's own walker. */
bool promises_kept(const MazeSpec *spec, GuardLevel level, int rows);

#endif
