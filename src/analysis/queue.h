/* A first-in, first-out queue of numbers that grows as needed. Start from a zeroed Queue. */
#ifndef TOMBFALL_ANALYSIS_QUEUE_H
#define TOMBFALL_ANALYSIS_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    int64_t *items;
    uint32_t capacity; /* 0 or a power of two */
    uint32_t head;
    uint32_t count;
    bool failed; /* a push was lost for lack of memory */
} Queue;

bool queue_grow(Queue *queue);

/* Frees the queue, and says whether every push was kept. */
bool queue_finish(Queue *queue);

/* Pushes the item if it is wanted. It does so without a branch, because in a maze the processor
 * cannot predict one. */
static inline void queue_push_if(Queue *queue, int64_t item, bool wanted) {
    if (queue->count < queue->capacity || queue_grow(queue)) {
        queue->items[(queue->head + queue->count) & (queue->capacity - 1)] = item;
        queue->count += wanted;
    }
}

static inline void queue_push(Queue *queue, int64_t item) {
    queue_push_if(queue, item, true);
}

/* The queue must not be empty. */
static inline int64_t queue_pop(Queue *queue) {
    queue->count--;
    return queue->items[queue->head++ & (queue->capacity - 1)];
}

#endif
