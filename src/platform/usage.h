/* What this process has used so far. */
#ifndef TOMBFALL_PLATFORM_USAGE_H
#define TOMBFALL_PLATFORM_USAGE_H

#include "platform/clock.h"

typedef struct {
    Nanos cpu; /* of all its threads, user and system */
    int64_t peak_kilobytes;
} Usage;

Usage usage_now(void);

/* The CPU time of the calling thread alone. */
Nanos usage_thread_cpu(void);

#endif
