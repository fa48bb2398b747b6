#include "replay/clock_text.h"

#include "sim/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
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

/* Takes one of the `marks`, unless that is empty, and then exactly `digits` digits. */
static bool take_field(const char **text, const char *marks, int digits, int64_t *value) {
    const char *at = *text;
    if (*marks != '\0' && (*at == '\0' || strchr(marks, *at++) == NULL)) {
        return false;
    }
    if (strspn(at, "0123456789") < (size_t)digits) {
        return false;
    }
    for (*value = 0; digits > 0; digits--) {
        *value = *value * 10 + (*at++ - '0');
    }
    *text = at;
    return true;
}

/* Counts years from March, which puts the leap day last. C has no portable inverse of gmtime. */
static int64_t days_since_1970(int64_t year, int64_t month, int64_t day) {
    year -= month <= 2;
    int64_t day_of_year = (153 * ((month + 9) % 12) + 2) / 5 + day - 1;
    return year * 365 + year / 4 - year / 100 + year / 400 + day_of_year - 719468;
}

static bool take_time(const char *text, int64_t *seconds) {
    int64_t hour;
    int64_t minute;
    int64_t second = 0;
    if (!take_field(&text, " Tt", 2, &hour) || !take_field(&text, ":", 2, &minute)) {
        return false;
    }
    take_field(&text, ":", 2, &second);
    text += *text == '.' ? 1 + strspn(text + 1, "0123456789") : 0; /* a fraction is dropped */
    text += strspn(text, " ");
    int64_t sign = *text == '-' ? -1 : 1;
    int64_t zone_hours = 0;
    int64_t zone_minutes = 0;
    if (take_field(&text, "+-", 2, &zone_hours)) {
        take_field(&text, *text == ':' ? ":" : "", 2, &zone_minutes);
    }
    *seconds = (hour - sign * zone_hours) * 3600 + (minute - sign * zone_minutes) * 60 + second;
    return hour < 24 && minute < 60 && second < 60 && zone_hours < 24 && zone_minutes < 60 &&
           (*text == '\0' || strcasecmp(text, "Z") == 0 || strcasecmp(text, "UTC") == 0);
}

bool clock_parse_date(const char *text, bool last, int64_t *seconds, Problem *problem) {
    enum { DAY = 24 * 3600 };
    size_t length = strlen(text);
    if (length >= 9 && length <= 11 && strspn(text, "0123456789") == length) {
        *seconds = strtoll(text, NULL, 10);
        return true;
    }
    const char *at = text;
    int64_t year;
    int64_t month;
    int64_t day;
    int64_t time = last ? DAY - 1 : 0;
    if (!take_field(&at, "", 4, &year) || !take_field(&at, "-/", 2, &month) ||
        !take_field(&at, "-/", 2, &day) || (*at != '\0' && !take_time(at, &time))) {
        return problem_set(problem, "'%s' is not a date like 2030-01-31 or 2030-01-31 18:00", text);
    }
    int64_t days = days_since_1970(year, month, day);
    if (year < 1970 || month < 1 || month > 12 || day < 1 ||
        days >= days_since_1970(year + month / 12, month % 12 + 1, 1)) {
        return problem_set(problem, "'%s' is not a day in the calendar, from 1970 on", text);
    }
    *seconds = days * DAY + time;
    return true;
}
