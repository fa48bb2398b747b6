/* Something that moves from cell to cell: a player, an enemy or a pickup. */
#ifndef TOMBFALL_SIM_ACTOR_H
#define TOMBFALL_SIM_ACTOR_H

#include "maze/scroll.h"

#include <stdbool.h>

typedef enum { DIR_UP, DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIR_COUNT, DIR_NONE = DIR_COUNT } Dir;

typedef struct {
    int64_t x, y;
} Point;

typedef struct {
    Point cell;     /* where it stands, or the cell that it is leaving */
    Dir dir;        /* of the step under way, or else of the last one */
    int progress;   /* CELL_UNITS of that step done; 0 when it stands in `cell` */
    int step_ticks; /* ticks to cross a cell */
} Actor;

static inline Dir dir_opposite(Dir dir) {
    return (Dir)(dir ^ 1);
}

static inline Point point_step(Point point, Dir dir, int64_t length) {
    point.x += length * ((dir == DIR_RIGHT) - (dir == DIR_LEFT));
    point.y += length * ((dir == DIR_DOWN) - (dir == DIR_UP));
    return point;
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}

/* Returns the distance along rows and columns. */
static inline int64_t point_distance(Point a, Point b) {
    return (a.x > b.x ? a.x - b.x : b.x - a.x) + (a.y > b.y ? a.y - b.y : b.y - a.y);
}

/* Returns an actor's top left corner, in CELL_UNITS. */
static inline Point actor_position(const Actor *actor) {
    Point corner = {actor->cell.x * CELL_UNITS, actor->cell.y * CELL_UNITS};
    return point_step(corner, actor->dir, actor->progress);
}

/* Returns the cell that an actor will stand in next. */
static inline Point actor_target(const Actor *actor) {
    return point_step(actor->cell, actor->dir, actor->progress > 0);
}

/* Returns the cell that most of an actor is in. */
static inline Point actor_nearest(const Actor *actor) {
    return point_step(actor->cell, actor->dir, actor->progress > CELL_UNITS / 2);
}

static inline bool actor_overlaps(const Actor *actor, Point cell) {
    return point_equal(actor->cell, cell) || point_equal(actor_target(actor), cell);
}

/* Whether two actors are less than `units` apart, for up to one cell. */
static inline bool actor_within(const Actor *a, const Actor *b, int units) {
    return point_distance(a->cell, b->cell) <= 2 &&
           point_distance(actor_position(a), actor_position(b)) < units;
}

/* Counts the ticks of the step under way that are done. */
static inline int actor_ticks_done(const Actor *actor) {
    return (actor->progress * actor->step_ticks + CELL_UNITS / 2) / CELL_UNITS;
}

/* Moves one tick along `dir`. A step takes exactly step_ticks, whatever that number is. */
static inline void actor_advance(Actor *actor) {
    actor->progress = (actor_ticks_done(actor) + 1) * CELL_UNITS / actor->step_ticks;
    if (actor->progress >= CELL_UNITS) {
        actor->cell = point_step(actor->cell, actor->dir, 1);
        actor->progress = 0;
    }
}

/* Turns round in the middle of a step, without moving. */
static inline void actor_reverse(Actor *actor) {
    actor->cell = point_step(actor->cell, actor->dir, 1);
    actor->dir = dir_opposite(actor->dir);
    actor->progress = CELL_UNITS - actor->progress;
}

#endif
