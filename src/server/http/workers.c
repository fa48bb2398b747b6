#include "server/http/workers.h"

#include "server/limits.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Workers *pool;
    Database *db;
    pthread_t thread;
} Worker;

struct Workers {
    Work *work;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    void *jobs[MAX_WAITING_JOBS]; /* a ring */
    int first, waiting;
    bool stopping;
    int count;
    Worker workers[];
};

/* Waits for a job. NULL means that the pool is stopping, and none is left. */
static void *take_job(Workers *pool) {
    pthread_mutex_lock(&pool->lock);
    while (pool->waiting == 0 && !pool->stopping) {
        pthread_cond_wait(&pool->changed, &pool->lock);
    }
    void *job = NULL;
    if (pool->waiting > 0) {
        job = pool->jobs[pool->first];
        pool->first = (pool->first + 1) % MAX_WAITING_JOBS;
        pool->waiting--;
    }
    pthread_mutex_unlock(&pool->lock);
    return job;
}

static void *run_worker(void *argument) {
    Worker *worker = argument;
    for (void *job; (job = take_job(worker->pool)) != NULL;) {
        worker->pool->work(job, worker->db);
    }
    return NULL;
}

static bool start_worker(Workers *pool, const char *database_path, Problem *problem) {
    Worker *worker = &pool->workers[pool->count];
    worker->pool = pool;
    worker->db = database_open(database_path, problem);
    if (worker->db == NULL) {
        return false;
    }
    int error = pthread_create(&worker->thread, NULL, run_worker, worker);
    if (error != 0) {
        database_close(worker->db);
        return problem_set(problem, "cannot start a thread: %s", strerror(error));
    }
    pool->count++;
    return true;
}

Workers *workers_start(int count, const char *database_path, Work *work, Problem *problem) {
    Workers *pool = calloc(1, sizeof *pool + (size_t)count * sizeof(Worker));
    if (pool == NULL) {
        problem_write(problem, "there is not enough memory to start");
        return NULL;
    }
    pool->work = work;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    while (pool->count < count) {
        if (!start_worker(pool, database_path, problem)) {
            workers_stop(pool);
            return NULL;
        }
    }
    return pool;
}

bool workers_full(Workers *workers) {
    pthread_mutex_lock(&workers->lock);
    bool full = workers->waiting == MAX_WAITING_JOBS;
    pthread_mutex_unlock(&workers->lock);
    return full;
}

void workers_add(Workers *workers, void *job) {
    pthread_mutex_lock(&workers->lock);
    workers->jobs[(workers->first + workers->waiting++) % MAX_WAITING_JOBS] = job;
    pthread_cond_signal(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
}

void workers_stop(Workers *workers) {
    if (workers == NULL) {
        return;
    }
    pthread_mutex_lock(&workers->lock);
    workers->stopping = true;
    pthread_cond_broadcast(&workers->changed);
    pthread_mutex_unlock(&workers->lock);
    for (int i = 0; i < workers->count; i++) {
        pthread_join(workers->workers[i].thread, NULL);
        database_close(workers->workers[i].db);
    }
    pthread_cond_destroy(&workers->changed);
    pthread_mutex_destroy(&workers->lock);
    free(workers);
}
