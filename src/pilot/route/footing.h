/* A row as a walker finds it: its walls, and how long each step from it takes. */
#ifndef TOMBFALL_PILOT_ROUTE_FOOTING_H
#define TOMBFALL_PILOT_ROUTE_FOOTING_H

#include "pilot/route/goal.h"
#include "sim/row_reader.h"

typedef struct {
    Row walls;
    Row ice;
    uint8_t step_ticks[RULES_MAX_PLAY_COLUMNS][DIR_COUNT]; /* before any saving at a corner */
} Footing;

/* Reads the next row of the world in which `start` is about to be played. */
void footing_read(Footing *footing, RowReader *reader, const Game *start, RowContents *row);

/* A step that changes the axis is a turn. Where turns save nothing, one axis stands for both. */
static inline int footing_axes(const Game *game, RouteGoal goal) {
    return route_corner_ticks(game, goal) > 0 ? 2 : 1;
}

static inline int footing_axis(Dir dir, int axes) {
    return axes > 1 && dir >= DIR_LEFT;
}

#endif
