/* A first-in, first-out queue of numbers that grows as needed. Start from a zeroed Queue. */
#ifndef TOMBFALL_STUDY_QUEUE_H
#define TOMBFALL_STUDY_QUEUE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t *items;
    size_t capacity; /* 0 or a power of two */
    size_t head;
    size_t count;
    bool failed; /* a push was lost for lack of memory */
} Queue;

bool queue_grow(Queue *queue);

/* Frees the queue, and says whether every push was kept. */
bool queue_finish(Queue *queue);

static inline void queue_push(Queue *queue, int64_t item) {
    if (queue->count < queue->capacity || queue_grow(queue)) {
        queue->items[(queue->head + queue->count++) & (queue->capacity - 1)] = item;
    }
}

/* The queue must not be empty. */
static inline int64_t queue_pop(Queue *queue) {
    queue->count--;
    return queue->items[queue->head++ & (queue->capacity - 1)];
}

#endif
