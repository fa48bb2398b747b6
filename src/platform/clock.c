#include "platform/clock.h"

#include "base/random.h"

#include <SDL.h>
#include <time.h>

Nanos clock_now(void) {
#ifdef __linux__
    /* SDL's counter stands still here while the computer sleeps, which would hide that pause. */
    struct timespec now;
    clock_gettime(CLOCK_BOOTTIME, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
#else
    int64_t count = (int64_t)SDL_GetPerformanceCounter();
    int64_t rate = (int64_t)SDL_GetPerformanceFrequency();
    return count / rate * SECOND + count % rate * SECOND / rate;
#endif
}

void clock_sleep(Nanos time) {
    if (time >= MILLISECOND) {
        SDL_Delay((Uint32)(time / MILLISECOND));
    }
}

int clock_today(void) {
    time_t now = time(NULL);
    const struct tm *date = gmtime(&now);
    return (date->tm_year + 1900) * 10000 + (date->tm_mon + 1) * 100 + date->tm_mday;
}

uint64_t clock_fresh_seed(void) {
    return random_fold(random_mix((uint64_t)time(NULL)), SDL_GetPerformanceCounter()) % 1000000000;
}
