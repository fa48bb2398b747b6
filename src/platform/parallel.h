/* Shares independent jobs between the processor's cores. */
#ifndef TOMBFALL_PLATFORM_PARALLEL_H
#define TOMBFALL_PLATFORM_PARALLEL_H

typedef void ParallelJob(void *context, int index);

/* Calls `job` once for each index below `count`, in any order, and returns when all are done. The
 * calling thread takes part, so the jobs are done even where no thread can be started. */
void parallel_for(int count, ParallelJob *job, void *context);

#endif
