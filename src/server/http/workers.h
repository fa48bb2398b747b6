/* A pool of threads that take jobs in order. Each thread has a database connection of its own. */
#ifndef TOMBFALL_SERVER_HTTP_WORKERS_H
#define TOMBFALL_SERVER_HTTP_WORKERS_H

#include "server/db/database.h"

typedef void Work(void *job, Database *db);

typedef struct Workers Workers;

/* NULL on failure. */
Workers *workers_start(int count, const char *database_path, Work *work, Problem *problem);

/* Whether MAX_WAITING_JOBS are waiting. Only one thread may add jobs, so a no stays true. */
bool workers_full(Workers *workers);

void workers_add(Workers *workers, void *job);

/* Finishes the jobs that are waiting, and frees the pool. It takes NULL. */
void workers_stop(Workers *workers);

#endif
