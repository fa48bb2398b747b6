/* Finds the routes of a range of seeds on all cores, and prints a line for each.
 *
 * Each seed is searched alone, so the lines do not depend on the number of cores. */
#ifndef TOMBFALL_CLI_ROUTE_HUNT_H
#define TOMBFALL_CLI_ROUTE_HUNT_H

#include "base/problem.h"
#include "pilot/route/search.h"

enum { HUNT_MAX_TOP = 100000 };

typedef struct {
    Rules rules;
    RouteGoal goal;
    uint64_t first_seed, last_seed;
    int top; /* Only this many of the fastest seeds are printed, at the end; or all, if it is 0. */
    bool json;
} Hunt;

typedef struct {
    bool found;         /* whether any seed has a route */
    uint64_t best_seed; /* the fastest, or else the first */
} HuntResult;

bool route_hunt(const Hunt *hunt, HuntResult *result, Problem *problem);

#endif
