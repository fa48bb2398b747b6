/* The least time that a loop can take to fetch make-break pickups, for the lower bound (bound.h).
 *
 * A loop is priced as a straight trip there and back, through walls. A pickup's place is known
 * until the player could first disturb it. From then on it may have slid either way. Columns are
 * those of the left half, if the maze is mirrored. */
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
    int64_t x;        /* The left pickup is here, in CELL_UNITS, until `known_at`. */
    int64_t known_at; /* It cannot have left that place before this tick. */
} Fetching;

/* The pickup's row cannot come into view before the tick `appears_at`. The player cannot climb as
 * many rows as `climb`. */
Fetching fetching_of(const Game *start, const Thing *supply, int64_t y, Row walls,
                     int64_t appears_at, int step_ticks, int climb);

/* The earliest end of a loop that leaves `cell` at the tick `begin`, and changes the haul. An
 * earlier beginning never gives a later end. */
int64_t fetching_loop_end(const Fetching *fetching, Point cell, Haul from, Haul to, int64_t begin);

#endif
