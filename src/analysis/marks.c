#include "analysis/marks.h"

#include <inttypes.h>

bool marks_is_start(const Marks *marks, Place place) {
    return marks->has_start && marks->start.x == place.x && marks->start.y == place.y;
}

bool marks_is_end(const Marks *marks, Place place) {
    for (int i = 0; i < marks->end_count; i++) {
        if (marks->ends[i].x == place.x && marks->ends[i].y == place.y) {
            return true;
        }
    }
    return false;
}

bool marks_add(Marks *marks, bool is_start, Place place, int64_t line, Problem *problem) {
    if (is_start ? marks_is_start(marks, place) : marks_is_end(marks, place)) {
        return true;
    }
    if (is_start && marks->has_start) {
        return problem_set(
            problem, "line %" PRId64 ": this is a second start; S, A and P each mark one", line);
    }
    if (is_start) {
        marks->has_start = true;
        marks->start = place;
        return true;
    }
    if (marks->end_count == MARKS_MAX_ENDS) {
        return problem_set(problem,
                           "line %" PRId64 ": it is past the limit of %d ends; E, G, F and B each "
                           "mark one",
                           line, MARKS_MAX_ENDS);
    }
    marks->ends[marks->end_count++] = place;
    return true;
}

void marks_complete(Marks *marks, Place opening) {
    if (marks->has_start) {
        marks->ends[marks->end_count++] = opening;
    } else {
        marks->has_start = true;
        marks->start = opening;
    }
}
