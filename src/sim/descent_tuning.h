/* The numbers of the Descent's mechanics. They are part of Tuning, and all 0 in version 1. A field
 * that is 0 or false in the Descent's own table is there for a relic to change. */
#ifndef TOMBFALL_SIM_DESCENT_TUNING_H
#define TOMBFALL_SIM_DESCENT_TUNING_H

#include "maze/spec.h"

typedef struct {
    int late_ticks;   /* A turn that is pressed this long after the junction is still taken. */
    int window_ticks; /* A fresh press this long before the junction is a perfect corner. */
    int saved_ticks;  /* A perfect corner saves this much. */
    int spoil_ticks;  /* An unused press spoils the presses that follow it within this time. */
    bool always;      /* Every turn is a perfect corner. */
} CornerTuning;

typedef struct {
    int gap;           /* One row in this many has a grave. */
    int throne_factor; /* The Throne has this many times as many. */
    int line_rows;     /* Graves keep near one column for this many rows. */
    int open_ticks;    /* Graves stay open this long after a push. */
    int reach;         /* A grave wakes from this many cells away, through walls too. */
    int enemy_dead;    /* A buried enemy that is passed joins the procession as this many dead. */
    int dug_dead;      /* A dig while the graves are open turns up this many dead. */
} GraveTuning;

typedef struct {
    int base_ticks;     /* The head of n dead takes this many ticks for a cell, less n. */
    int least_ticks;    /* It never takes fewer than this, unless it hurries. */
    int speed_percent;  /* This scales the head's speed. */
    int hurry_steps;    /* The head hurries while it is more than this far behind. */
    int hurry_ticks;    /* It then takes this many ticks for a cell. */
    int start_steps;    /* A new head appears this far behind. */
    int harmless_ticks; /* A new head, or one that has just reared up, is harmless for this long. */
    int rear_at;        /* This many dead rear up, and their touch costs a life. */
    int grasp_ticks;    /* The touch takes this long to do so. */
    int halt_ticks;     /* A make-break halts the dead for this long. */
    int ransom;         /* With this many dead, an enemy takes them instead of a life. */
} ProcessionTuning;

typedef struct {
    int points;         /* Burying n pays this times n times n, and times one of the next four. */
    int plain_percent;  /* This is for an ordinary burial. */
    int close_percent;  /* This is for a close call. */
    int shrine_percent; /* This is for a procession that enters a shrine. */
    int grasp_percent;  /* If this is not 0, the seal falls by itself on a grasp, and pays this. */
    int close_steps;    /* In a close call the head is within this many steps. */
    int close_ticks;    /* The player has also reached a new row within this time. */
    int burial_ticks;   /* All the dead are in the seal within this time. */
    int big;            /* Burying this many is a big burial, which feeds the multiplier. */
    int cold_dead;      /* So many of the dead in a big burial add no heat. */
    int heat_each;      /* Each of the others adds this much. */
    int gift_at;        /* Burying this many gives a make-break. */
    bool gift_is_life;  /* It gives back a life instead. */
    int return_percent; /* This share of the buried rise again. */
    int pit_ticks;      /* The seal of a big burial stays this long, and swallows enemies. */
    int pit_reach;      /* It swallows those within this many cells. */
    int shield_ticks;   /* Each of the buried protects the player for this long. */
} SealTuning;

typedef struct {
    int with_ticks;     /* A step into a current takes this long if it goes with the flow. */
    int against_ticks;  /* It takes this long against the flow. */
    int ice_ticks;      /* A step onto ice or off it takes this long. */
    int ice_turn_ticks; /* The dead lose this much at each bend on ice. */
    int vent_period;    /* A vent fires once in this many ticks. */
    int warning_ticks;  /* It is seen to prepare for this long. */
    int fire_ticks;     /* It then burns for this long. */
    int burn_points;    /* Each of the dead that a vent burns pays this. */
    int dead_per_light; /* In darkness this many dead widen the light by a cell. */
} TwistTuning;

typedef struct {
    int waiting_row; /* The scroll waits once a shrine's first row is this near the top. */
    bool has_relics;
    int enemy_percent[ACT_COUNT]; /* This scales the enemies of each act of a descent, in turn. */
    int descent_percent;          /* Each descent after the first adds this much to those. */
} ShrineTuning;

typedef struct {
    int row_percent; /* He is announced this far through the Throne. */
    int wound_at;    /* Burying this many behind him wounds him. */
    int wounds;      /* This many wounds are his fall. */
    int points;      /* His fall pays this. */
    int scene_ticks; /* The world then stands still for this long. */
    int ready_ticks; /* A press cuts the scene short, but leaves this long to get ready. */
} KingTuning;

typedef struct {
    CornerTuning corners;
    GraveTuning graves;
    ProcessionTuning procession;
    SealTuning seal;
    TwistTuning twists;
    ShrineTuning shrines;
    KingTuning king;
    int rejoin_ticks; /* With two players, one who dies while the other lives is back this soon. */
    int rejoin_least_rows, rejoin_most_rows; /* They come back this far above the other. */
    int kept_heat_percent; /* A death leaves this share of the multiplier's heat. */
    int extra_dig;         /* A dig goes this many cells further. */
    bool twin_treasure;    /* Taking a treasure takes its twin too. */
} DescentTuning;

#endif
