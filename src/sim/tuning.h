/* Every number that affects play.
 *
 * Each rules version has a table of these, which never changes once it is released. A game holds
 * its own copy, which rules_tuning works out. */
#ifndef TOMBFALL_SIM_TUNING_H
#define TOMBFALL_SIM_TUNING_H

#include "sim/descent_tuning.h"

/* These values are hashed: add to the end, never renumber. */
typedef enum { ENEMY_ZOMBIE = 0, ENEMY_WRAITH = 1, ENEMY_HUNTER = 2, ENEMY_KIND_COUNT } EnemyKind;

typedef struct {
    int step_ticks;
    int first_zone;
    int chance;      /* per thousand rows, in its first zone */
    int chance_rise; /* more for each zone after */
    int chance_max;
    int gap;    /* least rows from it to the next enemy */
    int points; /* for entombing it */
} EnemyTuning;

typedef struct {
    int first_ticks, fastest_ticks;
} SpeedTuning;

typedef struct {
    int start; /* make-breaks in hand */
    int gap;   /* least rows between pickups */
    int gap_spread;
} SupplyTuning;

typedef struct {
    /* The maze. */
    Pace pace;             /* its two speeds come from `speeds` */
    SpeedTuning speeds[4]; /* by BIT_SLOW + 2 * BIT_FAST */
    int guard_retries;
    int fair_climb;
    Acts acts;

    /* The player. */
    int step_ticks;
    int tap_ticks; /* how long a tapped turn is remembered */
    int lives;
    int death_ticks;
    int protected_ticks;
    int respawn_row;     /* rows of room above a player who reappears */
    int respawn_climb;   /* the most that their way on may climb */
    int respawn_setback; /* steps that they lose, so that protection carries them past nothing */
    int calm_cells;      /* from revision 1, enemies this near a death stay down after it */
    int calm_ticks;      /* for this long */
    int trailing_row;    /* co-op: a push stops when the trailing player is this near the top */
    int torch_radius;    /* cells seen in darkness */
    int attack_ticks;

    /* Enemies. */
    EnemyTuning enemies[ENEMY_KIND_COUNT];
    int quiet_rows;   /* no enemy comes from the rows before this */
    int swarm_factor; /* BIT_SWARM multiplies the chances by this, and divides the gap */
    int rising_ticks;
    int buried_ticks;
    int awake_rows; /* an enemy sinks again within the time that this many rows take to scroll */
    int awake_ticks_max;
    int beside;      /* no enemy rises within this many cells of a player */
    int refuge_rows; /* nor in this many rows at the top of the view */
    int lull_ticks;  /* nor when there has been no new depth for this long */
    int leash_rows;  /* an enemy is gone once its home row is this far above the view */
    int hunter_range;
    int touch; /* CELL_UNITS within which an enemy hurts */

    /* Pickups. */
    SupplyTuning supplies[2]; /* by BIT_SCARCE */
    int supply_size;
    int supply_step_ticks;
    int supply_corridor; /* least cells that it slides along */
    int carry_max;
    int treasure_chance; /* per thousand rows that have a dead end */
    int reach;           /* CELL_UNITS within which a pickup is taken */

    /* Score. */
    int row_points;
    int treasure_points;
    int heat_per_level;
    int multiplier_max;
    int push_heat; /* for each new row reached while pushing */
    int treasure_heat;
    int stall_ticks;   /* with no new depth or treasure for this long, heat drains */
    int stall_heat;    /* per tick */
    int cool_heat;     /* lost for each new row reached without pushing */
    bool rival_scores; /* in versus each player has a multiplier, and points win an attack */

    DescentTuning descent;
} Tuning;

/* Returns NULL if the guard and the other promises can be kept with these numbers, or else a
 * sentence that says what is wrong. */
const char *tuning_check(const Tuning *tuning);

#endif
