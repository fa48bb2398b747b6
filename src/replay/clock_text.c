#include "replay/clock_text.h"

#include "sim/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>

int64_t clock_milliseconds(int64_t ticks) {
    int64_t half = ticks < 0 ? -TICKS_PER_SECOND / 2 : TICKS_PER_SECOND / 2;
    return (ticks * 1000 + half) / TICKS_PER_SECOND;
}

static ClockText write_clock(int64_t signed_time, const char *plus, bool with_minutes) {
    const char *sign = signed_time < 0 ? "-" : plus;
    int64_t time = signed_time < 0 ? -signed_time : signed_time;
    int64_t hours = time / 3600000;
    int minutes = (int)(time / 60000 % 60);
    int seconds = (int)(time / 1000 % 60);
    int rest = (int)(time % 1000);
    ClockText clock;
    if (hours > 0) {
        snprintf(clock.text, sizeof clock.text, "%s%" PRId64 ":%02d:%02d.%03d", sign, hours,
                 minutes, seconds, rest);
    } else if (minutes > 0 || with_minutes) {
        snprintf(clock.text, sizeof clock.text, "%s%d:%02d.%03d", sign, minutes, seconds, rest);
    } else {
        snprintf(clock.text, sizeof clock.text, "%s%d.%03d", sign, seconds, rest);
    }
    return clock;
}

ClockText clock_text(int64_t ticks) {
    return write_clock(clock_milliseconds(ticks), "", true);
}

ClockText clock_text_of_milliseconds(int64_t milliseconds) {
    return write_clock(milliseconds, "", true);
}

ClockText clock_delta_text(int64_t ticks) {
    return write_clock(clock_milliseconds(ticks), "+", false);
}

ClockText clock_date_text(int64_t seconds) {
    ClockText clock = {"unknown"};
    const struct tm *date = gmtime(&(time_t){(time_t)seconds});
    if (seconds > 0 && date != NULL) {
        strftime(clock.text, sizeof clock.text, "%Y-%m-%d %H:%M:%S", date);
    }
    return clock;
}
