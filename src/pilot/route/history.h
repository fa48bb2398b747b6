/* The inputs that led to each game of a search. Games that share a past share its entries, and an
 * entry is used again once nothing descends from it. */
#ifndef TOMBFALL_PILOT_ROUTE_HISTORY_H
#define TOMBFALL_PILOT_ROUTE_HISTORY_H

#include "pilot/route/moves.h"

/* An entry's number. HISTORY_START is the empty past, which needs no entry. */
typedef int32_t Past;
enum { HISTORY_START = 0 };

typedef struct {
    Past before; /* or the next free entry */
    int32_t users;
    Holds holds;
} HistoryEntry;

/* It starts zeroed. */
typedef struct {
    HistoryEntry *entries;
    int32_t count, room;
    Past first_free;
} History;

/* Adds a move to a past, and gives the new past one user. Returns false for lack of memory. */
bool history_extend(History *history, Past before, const Holds *holds, Past *past);

/* Takes away one user. */
void history_release(History *history, Past past);

/* Writes an input for each tick of a past that is `ticks` long. */
void history_write(const History *history, Past past, Input *inputs, int64_t ticks);

/* Leaves it zeroed. */
void history_free(History *history);

#endif
