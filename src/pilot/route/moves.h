/* The moves that the route search chooses between, and the keys that play them.
 *
 * A move begins and ends just before the player comes to a cell, or while the player stands. That
 * is the last moment at which a dig can be aimed, so that it costs no time, and at which a
 * press makes a perfect corner. The seal is no choice: it is pressed whenever that helps. Every
 * move is played through game_step, so a route cannot do what a player could not. */
#ifndef TOMBFALL_PILOT_ROUTE_MOVES_H
#define TOMBFALL_PILOT_ROUTE_MOVES_H

#include "pilot/route/goal.h"

typedef enum {
    MOVE_STEP,
    MOVE_DIG,  /* It breaks the wall on the run, and steps into the hole. */
    MOVE_GRAB, /* It steps until a make-break pickup is in reach, and turns round there. */
    MOVE_WAIT, /* It takes as long as a step, or the beam would fill with games that dawdle. */
} MoveKind;

typedef struct {
    MoveKind kind;
    Dir dir; /* DIR_NONE for a wait */
} Move;

enum { MOVE_MAX_HOLDS = 8 };

/* The inputs of one move, in order. */
typedef struct {
    uint8_t count;
    Input inputs[MOVE_MAX_HOLDS];
    uint16_t ticks[MOVE_MAX_HOLDS];
} Holds;

typedef struct {
    Holds holds;
    int supplies;       /* make-break pickups that it took */
    Point supply_at[2]; /* where the first two of them were */
} MoveResult;

/* Plays a move for the first player, and stops early on reaching the goal. Returns false, with
 * the game somewhere in the move, if the player dies or the move cannot be made. */
bool move_play(Game *game, Move move, RouteGoal goal, MoveResult *result);

#endif
