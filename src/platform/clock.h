/* The clock and the calendar. The game loop is told the time, so a test can bring its own. */
#ifndef TOMBFALL_PLATFORM_CLOCK_H
#define TOMBFALL_PLATFORM_CLOCK_H

#include <stdint.h>

typedef int64_t Nanos;

#define MILLISECOND INT64_C(1000000)
#define SECOND (1000 * MILLISECOND)

/* The time since some fixed moment. It never goes back, and it counts time spent asleep. */
Nanos clock_now(void);

void clock_sleep(Nanos time);

/* Today's UTC date as the number YYYYMMDD. */
int clock_today(void);

/* A seed that differs from call to call and from launch to launch, short enough to read out. */
uint64_t clock_fresh_seed(void);

#endif
