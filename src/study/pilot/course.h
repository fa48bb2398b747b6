/* The autopilot's sense of direction: from each cell of its chart, the cost of getting as deep as
 * it can see. Walking downhill on these costs is its course. */
#ifndef TOMBFALL_STUDY_PILOT_COURSE_H
#define TOMBFALL_STUDY_PILOT_COURSE_H

#include "study/pilot/sight.h"

enum { COURSE_NONE = 1 << 14 };

typedef struct {
    int wall_cost; /* in steps, to go through a wall with a make-break; 0 if it cannot */
    int16_t cost[VIEW_ROWS][RULES_MAX_PLAY_COLUMNS];
} Course;

/* Leads to the deepest row that can be reached from `from`. */
void course_plan(Course *course, const Chart *chart, const Game *game, Point from, int wall_cost);

/* Makes a cell attractive, so that the course goes by it if that adds fewer than `steps`. */
void course_lure(Course *course, const Chart *chart, const Game *game, Point cell, int steps);

/* COURSE_NONE off the chart, and where there is no way. */
int course_cost(const Course *course, const Chart *chart, Point cell);

#endif
