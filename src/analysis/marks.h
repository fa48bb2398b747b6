/* The start and the ends that a maze file marks. A maze has both, or it has neither and is judged
 * between its first and last rows. */
#ifndef TOMBFALL_ANALYSIS_MARKS_H
#define TOMBFALL_ANALYSIS_MARKS_H

#include "base/problem.h"

#include <stdint.h>

enum { MARKS_MAX_ENDS = 64 };

typedef struct {
    int x, y;
} Place;

typedef struct {
    bool has_start;
    Place start;
    int end_count; /* reaching any one of the ends is enough */
    Place ends[MARKS_MAX_ENDS];
} Marks;

static inline bool marks_given(const Marks *marks) {
    return marks->has_start && marks->end_count > 0;
}

bool marks_is_start(const Marks *marks, Place place);
bool marks_is_end(const Marks *marks, Place place);

/* Refuses a second start, and too many ends. `line` is for the message. */
bool marks_add(Marks *marks, bool is_start, Place place, int64_t line, Problem *problem);

/* If the maze has only a start or only ends, makes `opening` the one that is missing. */
void marks_complete(Marks *marks, Place opening);

#endif
