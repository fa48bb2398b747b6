/* The benchmarks, in groups. Each group adds named figures to a list; docs/performance.md gives
 * the method of each. */
#ifndef TOMBFALL_CLI_BENCH_FIGURES_H
#define TOMBFALL_CLI_BENCH_FIGURES_H

#include "format/problem.h"

#include "platform/clock.h"

typedef struct {
    const char *name;
    double value;
    const char *unit;
} Figure;

typedef struct {
    int count;
    Figure list[24];
    int divisor;   /* of every workload: 1, or more for a quick look */
    Nanos loading; /* CPU time that the process took to reach the command */
} Figures;

static inline void figures_add(Figures *figures, const char *name, double value, const char *unit) {
    figures->list[figures->count++] = (Figure){name, value, unit};
}

bool bench_launch(Figures *figures, Problem *problem);
bool bench_memory(Figures *figures, Problem *problem);
bool bench_rows(Figures *figures, Problem *problem);
bool bench_verify(Figures *figures, Problem *problem);
bool bench_frames(Figures *figures, Problem *problem);
bool bench_size(Figures *figures, Problem *problem);

/* Calls to malloc, calloc and realloc that this thread has made from the program's own code; see
 * src/allocations.c. It stays 0 where the linker cannot count them. */
extern _Thread_local int64_t bench_allocations;

#endif
