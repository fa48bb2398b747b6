/* Ticks as a clock. Every time that a runner sees comes from here, so that all of them agree. */
#ifndef TOMBFALL_REPLAY_CLOCK_TEXT_H
#define TOMBFALL_REPLAY_CLOCK_TEXT_H

#include "base/problem.h"

#include <stdint.h>

/* Returned by value, so that `clock_text(ticks).text` can be an argument. */
typedef struct {
    char text[32];
} ClockText;

/* To the nearest millisecond. */
int64_t clock_milliseconds(int64_t ticks);

/* 0:07.250, 12:07.250 or 1:02:07.250. */
ClockText clock_text(int64_t ticks);
ClockText clock_text_of_milliseconds(int64_t milliseconds);

/* Always signed: -0.250, +7.250 or +1:07.250. */
ClockText clock_delta_text(int64_t ticks);

/* Seconds since 1970 as a UTC date and time: 2030-01-31 23:59:00; or "unknown" for 0. */
ClockText clock_date_text(int64_t seconds);

/* Reads 2030-01-31, with or without a time such as 18:00 or 18:00:30 after a space or a T. It is in
 * UTC unless an offset such as +01:00 follows. With `last`, a date alone means that day's last
 * second. A plain number of nine digits or more is seconds since 1970. */
bool clock_parse_date(const char *text, bool last, int64_t *seconds, Problem *problem);

#endif
