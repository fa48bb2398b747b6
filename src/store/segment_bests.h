/* The day's best time for each segment that has been practised.
 *
 * They are kept in the data folder, so that they outlast a restart of the game, and the first save
 * of another day forgets them. A file that cannot be read is reported and never overwritten. */
#ifndef TOMBFALL_STORE_SEGMENT_BESTS_H
#define TOMBFALL_STORE_SEGMENT_BESTS_H

#include "base/problem.h"

#include <stdint.h>

typedef struct {
    char day[16];        /* any text that differs from day to day */
    uint64_t start_hash; /* of the game's state where the segment begins */
    int64_t to;          /* the row at which it ends */
} SegmentKey;

/* Gives 0 ticks if there is no time yet, or on failure. */
bool segment_bests_load(const char *folder, const SegmentKey *key, int64_t *ticks,
                        Problem *problem);

/* Keeps the time if it is the day's best. */
bool segment_bests_submit(const char *folder, const SegmentKey *key, int64_t ticks,
                          Problem *problem);

#endif
