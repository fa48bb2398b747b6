#include "platform/parallel.h"

#include <SDL.h>

enum { MAX_THREADS = 64, STACK_SIZE = 8 << 20 };

typedef struct {
    ParallelJob *job;
    void *context;
    int count;
    SDL_atomic_t next;
} Queue;

static int SDLCALL work(void *data) {
    Queue *queue = data;
    for (int index; (index = SDL_AtomicAdd(&queue->next, 1)) < queue->count;) {
        queue->job(queue->context, index);
    }
    return 0;
}

void parallel_for(int count, ParallelJob *job, void *context) {
    Queue queue = {job, context, count, {0}};
    SDL_Thread *threads[MAX_THREADS];
    int helpers = SDL_min(SDL_min(SDL_GetCPUCount(), count), MAX_THREADS) - 1;
    for (int i = 0; i < helpers; i++) {
        threads[i] = SDL_CreateThreadWithStackSize(work, "jobs", STACK_SIZE, &queue);
    }
    work(&queue);
    for (int i = 0; i < helpers; i++) {
        SDL_WaitThread(threads[i], NULL);
    }
}
