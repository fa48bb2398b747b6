#include "analysis/queue.h"

#include <stdlib.h>

bool queue_grow(Queue *queue) {
    Queue grown = {.capacity = queue->capacity > 0 ? 2 * queue->capacity : 64,
                   .failed = queue->failed};
    grown.items = calloc(grown.capacity, sizeof *grown.items);
    if (grown.items == NULL) {
        queue->failed = true;
        return false;
    }
    while (queue->count > 0) {
        grown.items[grown.count++] = queue_pop(queue);
    }
    free(queue->items);
    *queue = grown;
    return true;
}

bool queue_finish(Queue *queue) {
    free(queue->items);
    return !queue->failed;
}
