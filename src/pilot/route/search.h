/* Searches the real simulation for the fastest way to a row, with no death on the way.
 *
 * It is a beam search. Each round, every kept game tries the moves of moves.h, and the games with
 * the least time spent plus time estimated (estimates.h) are kept. If all of them die, it starts
 * again with a wider beam and more hopeful estimates. The result is a good route, but not surely
 * the best: bound.h says how much better one could be.
 *
 * The work comes in small pieces, so that a frame can do a few. The result depends only on the game
 * and the goal. Memory does not grow with depth, apart from the inputs of the route. */
#ifndef TOMBFALL_PILOT_ROUTE_SEARCH_H
#define TOMBFALL_PILOT_ROUTE_SEARCH_H

#include "pilot/route/goal.h"

typedef enum { ROUTE_SEARCHING, ROUTE_FOUND, ROUTE_NOT_FOUND, ROUTE_NO_MEMORY } RouteStatus;

typedef struct {
    int64_t ticks;
    int make_breaks_used;
    Input *inputs; /* one for each tick; the search owns them */
} Route;

typedef struct RouteSearch RouteSearch;

/* The game must have one player, and be at its start. Returns NULL for lack of memory. */
RouteSearch *route_search_new(const Game *game, RouteGoal goal);
void route_search_free(RouteSearch *search);

/* Does some tens of microseconds of work. Call it until it returns another status than
 * ROUTE_SEARCHING. */
RouteStatus route_search_work(RouteSearch *search);

/* The deepest row that the search has come to. */
int64_t route_search_depth(const RouteSearch *search);

/* The status must be ROUTE_FOUND. */
const Route *route_search_result(const RouteSearch *search);

#endif
