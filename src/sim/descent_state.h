/* The state of the Descent's systems. It is part of Game, and all 0 in version 1. sim/descent.h
 * answers questions about it. */
#ifndef TOMBFALL_SIM_DESCENT_STATE_H
#define TOMBFALL_SIM_DESCENT_STATE_H

#include "maze/maze.h"
#include "sim/actor.h"
#include "sim/relics.h"

enum {
    MAX_PLAYERS = 2,
    MAX_DEAD = 99,
    DEAD_SPACING = CELL_UNITS / 2, /* The dead walk this far apart. */
    TRAIL_CELLS = 128,
};

/* A tick that lies before any timer could reach. */
#define NEVER (-1000000)

/* What a player's feet have just done, for cornering and sliding. */
typedef struct {
    int64_t arrived_at; /* They last came to a cell in this tick. */
    int64_t passed_at;  /* The step under way began in this tick, if it ran straight on. */
    Dir unused;         /* This direction was pressed last, and has not led to a turn. */
    int64_t unused_at;  /* It was pressed in this tick. */
    int64_t wasted_at;  /* The last press that never led to a turn was in this tick. */
    int slide;          /* They have slid this many cells, and 0 means that they are not sliding. */
} Feet;

/* The last cells that a player has walked through, without the loops. */
typedef struct {
    int32_t cells[TRAIL_CELLS]; /* Step i is y * ROW_MAX_COLUMNS + x, at i % TRAIL_CELLS. */
    int32_t first, last;        /* These are the oldest and the newest step that it holds. */
} Trail;

typedef struct {
    int count;
    int64_t head; /* The head's place along the trail is counted in CELL_UNITS. */
    int64_t harmless_until;
    int64_t halted_until;
    int64_t reared_at;  /* They last reared up in this tick. */
    int64_t grasped_at; /* Their touch began in this tick. It is NEVER while the player is free. */
} Procession;

/* A player's last use of the seal. */
typedef struct {
    int64_t began;
    Point cell;
    int count;  /* The seal took this many dead, which may be none. */
    int buried; /* So many of them have arrived in it. */
    int64_t points;
    bool close_call;
    bool has_king;
    int8_t from[MAX_DEAD]
               [2]; /* Each of the dead stood this many half cells right and down of it. */
} Burial;

typedef struct {
    int8_t x; /* The column is 0 in a row that has no grave. */
    bool emptied;
} Grave;

typedef struct {
    int64_t act;  /* He was last announced in the act of this number, or it is 0. */
    bool present; /* He has been announced, and has neither fallen nor been left behind. */
    int wounds;
    int falls;
    int scenes;    /* The scenes of so many falls have begun. */
    int buried_by; /* This player dealt his last fall. */
    int64_t prize; /* It paid this. */
    int64_t
        fell_at; /* The scene of his last fall begins in this tick, which may be still to come. */
} King;

/* What all the players have done in a run. */
typedef struct {
    int processions; /* This many have begun. */
    int burials;
    int buried;
    int best_burial;
    int64_t burial_score;
    int close_calls;
    int scattered; /* This many processions touched a player while they were pale. */
    int caught;    /* This many took a life. */
    int burnt;     /* Vents have burnt this many of the dead. */
    int corners;
} Tally;

typedef struct {
    Feet feet[MAX_PLAYERS];
    Trail trails[MAX_PLAYERS];
    Procession processions[MAX_PLAYERS];
    Burial burials[MAX_PLAYERS];
    Grave graves[MAZE_RING_ROWS]; /* These are indexed by maze_slot. */
    int64_t open_until;           /* The graves stand open until this tick. */
    int64_t acts_entered;         /* The players are in the act whose number is one less. */
    int64_t chosen_shrine; /* A relic was last taken in the act of this number, or it is 0. */
    int relic_count;
    uint8_t
        relics[RELIC_COUNT]; /* These are the relics held, in the order in which they were taken. */
    King king;
    int64_t rejoin_at[MAX_PLAYERS];
    int64_t rejoin_rows[MAX_PLAYERS]; /* A dead player comes back this far above the living one. */
    int64_t spared_until; /* Until this tick no push may crush a player who has come back. */
    Tally tally;
} Descent;

#endif
