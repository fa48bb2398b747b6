#include "platform/usage.h"

#ifdef _WIN32
#include <windows.h>

#include <psapi.h>

static Nanos nanos_of(FILETIME time) {
    return 100 * ((Nanos)time.dwHighDateTime << 32 | time.dwLowDateTime);
}

Usage usage_now(void) {
    FILETIME began, ended, system, user;
    PROCESS_MEMORY_COUNTERS memory = {0};
    GetProcessTimes(GetCurrentProcess(), &began, &ended, &system, &user);
    K32GetProcessMemoryInfo(GetCurrentProcess(), &memory, sizeof memory);
    return (Usage){nanos_of(system) + nanos_of(user), (int64_t)(memory.PeakWorkingSetSize / 1024)};
}

Nanos usage_thread_cpu(void) {
    FILETIME began, ended, system, user;
    GetThreadTimes(GetCurrentThread(), &began, &ended, &system, &user);
    return nanos_of(system) + nanos_of(user);
}
#else
#include <sys/resource.h>
#include <time.h>

static Nanos nanos_of(struct timeval time) {
    return time.tv_sec * SECOND + time.tv_usec * INT64_C(1000);
}

Usage usage_now(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (Usage){nanos_of(usage.ru_utime) + nanos_of(usage.ru_stime), usage.ru_maxrss};
}

Nanos usage_thread_cpu(void) {
    struct timespec time = {0};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return time.tv_sec * SECOND + time.tv_nsec;
}
#endif
