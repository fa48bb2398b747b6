/* The frontiers met so far, numbered in the order in which they were met. */
#ifndef TOMBFALL_PROOF_FRONTIER_SET_H
#define TOMBFALL_PROOF_FRONTIER_SET_H

#include "proof/frontier.h"

typedef struct {
    Frontier frontier;
    int32_t parent; /* the one that first led to it, or -1 */
} FrontierNode;

typedef struct {
    FrontierNode *nodes;
    int32_t *slots; /* a hash table, twice `capacity` long: a node's number + 1, or 0 */
    int32_t count;
    int32_t capacity;
    int32_t limit;
} FrontierSet;

typedef enum { FRONTIER_KNOWN, FRONTIER_NEW, FRONTIER_NO_ROOM } FrontierAdded;

/* An empty set that grows as needed, up to `limit` nodes. */
static inline FrontierSet frontier_set_empty(int32_t limit) {
    return (FrontierSet){.limit = limit};
}

void frontier_set_free(FrontierSet *set);

/* Returns FRONTIER_NO_ROOM at the limit, or if memory runs out. */
FrontierAdded frontier_set_add(FrontierSet *set, const Frontier *frontier, int32_t parent);

/* The node's number, or -1. */
int32_t frontier_set_find(const FrontierSet *set, const Frontier *frontier);

/* Forgets all but the first `count` nodes. */
void frontier_set_rewind(FrontierSet *set, int32_t count);

/* Makes room for its limit now, if there is the memory, so that no later addition takes long. */
void frontier_set_reserve(FrontierSet *set);

#endif
