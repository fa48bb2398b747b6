/* Runs one route through the Descent's first act with different ways of pressing the keys. */
#ifndef TOMBFALL_TESTS_HANDS_H
#define TOMBFALL_TESTS_HANDS_H

#include <stdint.h>

enum { HANDS_BUFFERED = 0, HANDS_PERFECT = -1 };

/* Returns the ticks that a shortest way to row 230 takes, with no enemies. `hands` is one of the
 * two above, or the period in ticks at which the key for the next step is drummed. */
int64_t hands_time(uint64_t seed, int hands);

#endif
