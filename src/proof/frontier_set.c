#include "proof/frontier_set.h"

#include "base/random.h"

#include <stdlib.h>

void frontier_set_free(FrontierSet *set) {
    free(set->nodes);
    free(set->slots);
    *set = frontier_set_empty(set->limit);
}

/* The slot that holds the frontier, or the empty one where it belongs. */
static int32_t *slot_of(const FrontierSet *set, const Frontier *frontier) {
    uint64_t hash = random_fold(frontier->floor * 0x9e3779b97f4a7c15U, frontier->top);
    hash = random_fold(hash + frontier->lefts * 0x9e3779b97f4a7c15U, frontier->rights);
    for (;; hash++) {
        int32_t *slot = &set->slots[hash & (2 * (uint64_t)set->capacity - 1)];
        if (*slot == 0 || frontier_equal(&set->nodes[*slot - 1].frontier, frontier)) {
            return slot;
        }
    }
}

/* Makes room for at least `count` nodes. */
static bool grow(FrontierSet *set, int32_t count) {
    size_t capacity = 256;
    while (capacity < (size_t)count) {
        capacity *= 2;
    }
    FrontierNode *nodes = realloc(set->nodes, capacity * sizeof *nodes);
    if (nodes == NULL) {
        return false;
    }
    set->nodes = nodes;
    int32_t *slots = calloc(2 * capacity, sizeof *slots);
    if (slots == NULL) {
        return false;
    }
    free(set->slots);
    set->slots = slots;
    set->capacity = (int32_t)capacity;
    for (int32_t i = 0; i < set->count; i++) {
        *slot_of(set, &nodes[i].frontier) = i + 1;
    }
    return true;
}

void frontier_set_reserve(FrontierSet *set) {
    if (set->capacity < set->limit) {
        grow(set, set->limit);
    }
}

int32_t frontier_set_find(const FrontierSet *set, const Frontier *frontier) {
    return set->count == 0 ? -1 : *slot_of(set, frontier) - 1;
}

FrontierAdded frontier_set_add(FrontierSet *set, const Frontier *frontier, int32_t parent) {
    if (frontier_set_find(set, frontier) >= 0) {
        return FRONTIER_KNOWN;
    }
    if (set->count == set->limit || (set->count == set->capacity && !grow(set, set->count + 1))) {
        return FRONTIER_NO_ROOM;
    }
    set->nodes[set->count++] = (FrontierNode){*frontier, parent};
    *slot_of(set, frontier) = set->count;
    return FRONTIER_NEW;
}

void frontier_set_rewind(FrontierSet *set, int32_t count) {
    /* The newest go first, so that no slot is emptied while a later node's probe still passes
     * it. */
    for (; set->count > count; set->count--) {
        *slot_of(set, &set->nodes[set->count - 1].frontier) = 0;
    }
}
