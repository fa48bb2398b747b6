/* The least time that a loop can take to fetch make-break pickups, for the lower bound (bound.h).
 *
 * A loop is priced as a straight trip there and back, through walls. A pickup's place is known
 * until the player could first disturb it. From then on it may be anywhere that it could have slid
 * to, even through the wall ahead of it, which the player may have dug. Columns are those of the
 * left half, if the maze is mirrored. */
#ifndef TOMBFALL_PILOT_ROUTE_FETCHING_H
#define TOMBFALL_PILOT_ROUTE_FETCHING_H

#include "sim/row_reader.h"

/* How far a walker has come with a pair of pickups. To take both, it must reach the centre line
 * between them. */
typedef enum { HAS_NONE, HAS_ONE, HAS_CROSSED, HAS_BOTH, HAUL_COUNT } Haul;

typedef struct {
    const Game *start;
    int step_ticks; /* No step near the pickups is quicker than this. */
    int most_ticks; /* No loop is priced higher than this. */
    int64_t y;
    int undisturbed; /* For this many ticks after they appear, no player can touch their row. */
    /* The left one is then at `x`, and can slide for `room` before it turns. Both are in
     * CELL_UNITS. */
    int64_t x, room;
    bool rightward;
    bool turned; /* The player spends a make-break on a wall that turns them round sooner. */
} Fetching;

/* The player cannot climb as many rows as `climb`. */
Fetching fetching_of(const Game *start, const Thing *supply, int64_t y, Row walls, int step_ticks,
                     int climb);

typedef struct {
    Point cell;
    Haul from, to;
    int64_t begin;      /* the tick at which it leaves the cell */
    int64_t appears_at; /* The pickups did not come into view before this tick. */
} Loop;

/* The earliest tick at which the loop can end, or `to_beat` if that is no later. An earlier
 * beginning never gives a later end. */
int64_t fetching_loop_end(const Fetching *fetching, const Loop *loop, int64_t to_beat);

#endif
