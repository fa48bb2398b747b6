/* The whole state of a run: a plain struct, so that a rewind is a copy.
 *
 * Only src/sim writes it. A timer is the tick at which something happens. */
#ifndef TOMBFALL_SIM_STATE_H
#define TOMBFALL_SIM_STATE_H

#include "base/random.h"
#include "maze/maze.h"
#include "sim/descent_state.h"
#include "sim/rules.h"
#include "sim/tuning.h"

enum {
    TICKS_PER_SECOND = 120,
    VIEW_ROWS = 22, /* the view reaches this far below its top edge, in every window */
    MAX_ENEMIES = MAZE_RING_ROWS,     /* a row brings at most one */
    MAX_PICKUPS = 2 * MAZE_RING_ROWS, /* a row brings at most a mirrored pair */
};

/* What one player holds down during one tick. A direction's bit is 1 << Dir. */
typedef uint8_t Input;
enum {
    INPUT_UP = 1,
    INPUT_DOWN = 2,
    INPUT_LEFT = 4,
    INPUT_RIGHT = 8,
    INPUT_FIRE = 16,
    INPUT_SEAL = 32,
    INPUT_ALL = 63,
};

/* What a player died of. These values are hashed: add to the end, never renumber. */
typedef enum {
    CAUSE_ZOMBIE = 0,
    CAUSE_WRAITH = 1,
    CAUSE_HUNTER = 2,
    CAUSE_CRUSHED = 3,
    CAUSE_NONE = 4,
    CAUSE_DEAD = 5, /* the grasp of a procession */
    CAUSE_VENT = 6,
    CAUSE_COUNT
} Cause;

typedef struct {
    Actor actor;
    Dir facing;
    Input held;                    /* the last tick's input; with INPUT_FIRE, the player aims */
    Input pressed;                 /* what the last tick added to `held` */
    int64_t pressed_at[DIR_COUNT]; /* orders the held directions */
    Dir tapped;                    /* a turn that is remembered, or DIR_NONE */
    bool fire_pending;             /* fire was released during a step */
    bool alive;                    /* false from a death until they reappear; for ever if out */
    Cause cause;                   /* of their last death */
    int lives;
    int deaths;
    int make_breaks;
    int make_breaks_used;
    int64_t used_make_break_at;
    int64_t protected_until;
    int64_t score;    /* what this player has earned, which versus shows */
    int64_t depth;    /* the deepest row that this player has reached */
    int64_t depth_at; /* the tick of that */
} Player;

typedef enum {
    ENEMY_BURIED, /* harmless; stays so while a player is beside it or past it */
    ENEMY_RISING, /* harmless; the announcement */
    ENEMY_AWAKE,
} EnemyPhase;

typedef struct {
    Actor actor;
    EnemyKind kind;
    EnemyPhase phase;
    int64_t phase_began;
    int64_t phase_ends; /* at the earliest: an awake enemy finishes its step first */
    int64_t home;       /* the row that brought it; no two share one */
    Random random;
} Enemy;

typedef enum { PICKUP_TREASURE, PICKUP_MAKE_BREAKS } PickupKind;

typedef struct {
    Actor actor;
    PickupKind kind;
} Pickup;

typedef enum {
    STATUS_PLAYING,
    STATUS_DYING,    /* the world stands still, and the clock runs, until `resume_at` */
    STATUS_FINISHED, /* the sprint's depth, the attack's time, or a versus winner */
    STATUS_OVER,     /* no lives left */
} Status;

typedef struct Ruleset Ruleset; /* See sim/ruleset.h. */

typedef struct {
    Rules rules;
    const Ruleset *ruleset;
    Tuning tuning;
    Status status;
    int64_t tick;
    int64_t resume_at;
    int64_t still_until; /* the world stands still for a scene until this tick */
    Point died_at;       /* the cell of the last death */

    Maze maze;
    Row edits[MAZE_RING_ROWS];  /* cells that make-breaks flipped, by maze_slot */
    Row broken[MAZE_RING_ROWS]; /* cells in which a wall has ever been broken */
    Scroll scroll;
    int64_t stocked;    /* rows above this have brought their enemies and pickups */
    int64_t enemy_due;  /* no row above this brings another enemy */
    int64_t supply_due; /* the next make-break pickup lies in the first corridor from this row */

    int player_count;
    Player players[MAX_PLAYERS];
    int enemy_count;
    Enemy enemies[MAX_ENEMIES];
    int pickup_count;
    Pickup pickups[MAX_PICKUPS];

    int64_t depth;    /* the deepest row that a player has stood in */
    int64_t depth_at; /* the tick of that, or of the last treasure */
    int64_t score;
    int heat;                       /* what the multiplier grows from; see game_multiplier */
    int second_heat;                /* the same for the second player, if game_has_rival_scores */
    int64_t heated_at[MAX_PLAYERS]; /* the tick at which each of those two last rose */
    bool pushing;                   /* a player pushed the view during the last tick */
    int treasures;
    int entombed;
    int winner; /* of a finished versus game that was no draw; else -1 */

    Descent descent;
} Game;

#endif
