/* Questions about a game of the Descent, for whoever draws it, sounds it or plays it.
 *
 * Every answer depends on the Game alone, so it stays right after a rewind or a seek. In a game of
 * version 1 there are no graves, no dead and no hazards. */
#ifndef TOMBFALL_SIM_DESCENT_H
#define TOMBFALL_SIM_DESCENT_H

#include "maze/acts.h"
#include "sim/game.h"

static inline bool game_is_descent(const Game *game) {
    return acts_present(&game->maze.spec);
}

/* Returns the act that the players have come to. The game must be a Descent. */
static inline ActPlace descent_place(const Game *game) {
    return acts_place(&game->maze.spec, game->depth);
}

/* With two players, or with the mirror off, there is no reflection and graves have no twins. */
static inline bool descent_has_reflection(const Game *game) {
    return game_is_descent(game) && game->player_count == 1 && game->maze.spec.mirror;
}

/* Returns the grave of row y. Its x is 0 if the row has none, or has not come into view. */
Grave graves_in_row(const Game *game, int64_t y);

static inline bool graves_are_open(const Game *game) {
    return game->tick < game->descent.open_until;
}

/* Returns the cells of row y from which the grave of row `grave_y` would be woken. */
Row graves_waking_cells(const Game *game, int64_t grave_y, int64_t y);

static inline int procession_count(const Game *game, int index) {
    return game->descent.processions[index].count;
}

static inline bool procession_is_reared(const Game *game, int index) {
    int count = procession_count(game, index);
    return count > 0 && count >= game->tuning.descent.procession.rear_at;
}

static inline bool procession_is_grasping(const Game *game, int index) {
    return procession_count(game, index) > 0 &&
           game->descent.processions[index].grasped_at != NEVER;
}

static inline bool procession_has_king(const Game *game, int index) {
    return game->descent.king.present &&
           procession_count(game, index) >= game->tuning.descent.seal.big;
}

/* Returns one of a player's dead, counted from 0 at the head, as an actor that walks the trail. */
Actor procession_member(const Game *game, int index, int member);

/* Returns how far the head is behind the player, along the trail, in CELL_UNITS. */
int procession_gap(const Game *game, int index);

/* Returns the ticks that the head of so many dead takes for a cell of plain floor. */
int procession_step_ticks(const Game *game, int count);

typedef struct {
    int64_t points;
    bool close_call;
} SealOffer;

/* Returns what the seal would pay a player now. */
SealOffer seal_offer(const Game *game, int index);

/* Returns the tick in which one of the dead of a burial, counted from 0, arrives in the seal. */
int64_t burial_arrival(const Game *game, const Burial *burial, int member);

/* Returns where that one stood when the seal fell, in CELL_UNITS. */
Point burial_origin(const Burial *burial, int member);

/* Whether a player's last seal still stands open, and swallows enemies. */
bool seal_is_pit(const Game *game, int index);

/* The currents come in the order of Dir. */
typedef enum {
    HAZARD_CURRENT_UP,
    HAZARD_CURRENT_DOWN,
    HAZARD_CURRENT_LEFT,
    HAZARD_CURRENT_RIGHT,
    HAZARD_VENT,
    HAZARD_COLD_VENT, /* It keeps the beat, and hurts no one. */
    HAZARD_ICE,
    HAZARD_NONE
} Hazard;

extern const char *const HAZARD_NAMES[HAZARD_NONE];

/* Returns the cells of row y that hold a hazard. A built wall may stand on some of them. */
Row hazards_in_row(const Game *game, int64_t y);

/* Returns those cells if the row has that twist, or else none. */
Row hazards_of_twist(const Game *game, int64_t y, Twist twist);

Hazard hazards_at(const Game *game, Point cell);

/* Returns the ticks that a player takes for a step from a cell, before any saving at a corner. */
int hazards_step_ticks(const Game *game, Point from, Dir dir);

/* Returns the way that ice carries someone on from a cell, which they entered going `came`. It is
 * DIR_NONE off the ice, and where a built wall stops them. */
Dir hazards_slide(const Game *game, Point cell, Dir came);

typedef enum { VENT_IDLE, VENT_WARNING, VENT_FIRING } VentPhase;

typedef struct {
    VentPhase phase;
    int ticks_done, ticks_left; /* These count within the phase. */
} VentBeat;

/* Returns what the vents of row y do at a tick. */
VentBeat hazards_vent_beat(const Game *game, int64_t y, int64_t tick);

/* One of a shrine's two relics. */
typedef struct {
    Relic relic;
    Point cell;
    bool stands; /* It has been neither taken nor crumbled, and is not held from before. */
} RelicOffer;

/* Returns the left (0) or the right (1) relic in the shrine of the act with that number, from 1. */
RelicOffer shrine_offer(const Game *game, int64_t act_number, int side);

/* Whether the scroll is waiting for a player who is in a shrine. */
bool shrine_holds_scroll(const Game *game);

bool descent_holds(const Game *game, Relic relic);

/* Gives the players a relic, as a shrine does. Studies of the relics use it to start with one. */
void descent_take_relic(Game *game, Relic relic);

/* Whether the world stands still for the scene of the King's fall. It began at King.fell_at, and
 * ends at Game.still_until, which a press can bring nearer. */
static inline bool king_is_falling(const Game *game) {
    return game->tick < game->still_until;
}

/* Returns who has that turn in this tick. Two players go first by turns, so that a grave or a relic
 * that both reach favours neither. */
static inline int descent_player_in_turn(const Game *game, int turn) {
    return game->player_count > 1 ? (int)((game->tick + turn) % MAX_PLAYERS) : 0;
}

#endif
