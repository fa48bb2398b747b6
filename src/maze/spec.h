/* Everything that decides a maze. Two equal specs give the same rows for ever. */
#ifndef TOMBFALL_MAZE_SPEC_H
#define TOMBFALL_MAZE_SPEC_H

#include "maze/row.h"
#include "maze/scroll.h"

/* Codes and replays store these values: add to the end, never renumber. */
typedef enum {
    ALGO_ENTOMBED,
    ALGO_TENPRINT,
    ALGO_BINARY_TREE,
    ALGO_QUADRANTS,
    ALGO_ELLER,
    ALGO_TOUR, /* the next generator at each zone */
    ALGO_COUNT
} Algo;

typedef enum { EDGES_HARD, EDGES_EASY, EDGES_SOLID, EDGES_COUNT } Edges;
typedef enum { GUARD_OFF, GUARD_PATH, GUARD_FAIR, GUARD_COUNT } GuardLevel;

enum { TABLE_ENTRIES = 32 };

/* The five-cell rule. Bit i of each mask is the entry for abcde = i, with a as its highest bit.
 * An entry in neither mask is floor; none is in both. */
typedef struct {
    uint32_t wall;
    uint32_t random;
} Table;

typedef enum {
    ACT_ANTECHAMBER,
    ACT_DROWNED_CRYPT,
    ACT_FURNACE,
    ACT_FROZEN_DEEP,
    ACT_THRONE,
    ACT_COUNT
} Act;

typedef enum {
    TWIST_NONE,
    TWIST_CURRENTS,
    TWIST_VENTS,
    TWIST_ICE,
    TWIST_DARKNESS,
    TWIST_COUNT
} Twist;

typedef struct {
    Algo algo;
    /* An act with a table of its own uses it with solid edges and no fix-ups, as `search` does. Any
     * other uses the spec's table. */
    bool has_table;
    Table table;
    Twist twist;
    int less_climb; /* Its dead ends are this many rows shallower than `fair_climb` allows. */
} ActMaze;

/* See maze/acts.h and maze/twists.h. */
typedef struct {
    int rows; /* Each act has this many rows. With 0 the maze has no acts. */
    ActMaze mazes[ACT_COUNT];
    int vent_percent;       /* This share of the floor in a row of vents holds one. */
    int tolls[TWIST_COUNT]; /* A step onto a twist costs the guard's walker this many more ticks. */
} Acts;

typedef struct {
    uint64_t seed;
    Algo algo;
    Table table;
    Edges edges;
    bool fixups;
    bool mirror;
    int width;       /* generated cells per row */
    Cells first_row; /* row 0 of `entombed`; has a floor cell */
    GuardLevel guard;
    int retries;    /* times that the guard draws a row again before it patches */
    int fair_climb; /* rows that `fair` lets a way out of a dead end climb */
    Pace pace;
    Acts acts;
} MazeSpec;

#endif
