/* Drives a running LiveSplit timer through its TCP server.
 *
 * No call blocks, and none can fail a run: with no timer listening, commands are dropped, and the
 * next start tries to connect again. A zeroed link is off, and every call on it does nothing. */
#ifndef TOMBFALL_PLATFORM_LIVESPLIT_H
#define TOMBFALL_PLATFORM_LIVESPLIT_H

#include "base/problem.h"

#include <stddef.h>
#include <stdint.h>

#define LIVESPLIT_HOST "127.0.0.1"
enum { LIVESPLIT_PORT = 16834 };

typedef struct {
    uint32_t address;
    int port;    /* 0 when off */
    bool timing; /* a run is driving the timer */
    bool has_socket;
    intptr_t socket;
    int64_t told_at; /* the tick that the timer last heard */
    int64_t frames;  /* frames since then */
    size_t queued;
    char queue[1024];
} LiveSplit;

/* Turns a zeroed or closed link on. `host` is an IPv4 address: looking up a name could block. */
bool livesplit_open(LiveSplit *link, const char *host, int port, Problem *problem);
void livesplit_close(LiveSplit *link);

/* Call it when a run's clock starts. It resets the timer and starts it. */
void livesplit_start(LiveSplit *link);

/* The timer hears nothing more until the next start. */
void livesplit_leave_alone(LiveSplit *link);

/* Call it every frame with the run's tick, also during a pause and after the end. */
void livesplit_update(LiveSplit *link, int64_t tick);

/* Call it whenever the run gains a split, which includes a sprint's finish. */
void livesplit_split(LiveSplit *link, int64_t tick);

#endif
