/* The rules on the Lab's bench: how each control changes them, and the way back.
 *
 * They can always be played: a change that would make the maze too wide narrows it. */
#ifndef TOMBFALL_APP_LAB_EDITS_H
#define TOMBFALL_APP_LAB_EDITS_H

#include "app/lab/controls.h"

enum { HISTORY_STEPS = 256 };

/* A ring. Its three counts never wrap, and oldest <= now <= newest. */
typedef struct {
    Rules steps[HISTORY_STEPS];
    int64_t oldest, now, newest;
} History;

void history_start(History *history, Rules rules);

static inline const Rules *history_now(const History *history) {
    return &history->steps[history->now % HISTORY_STEPS];
}

/* The rules must have passed rules_check, but for their width. Returns whether they are new. */
bool history_add(History *history, Rules rules);

/* Undoes for a step of -1, and redoes for 1. Returns whether it could. */
bool history_move(History *history, int step);

/* The rules after a bit, a knob or an entry is turned by a step of -1 or 1. */
Rules edit_turn(Rules rules, Control control, int step);

/* The maze and the bits of `from`, with the mode and the party of `rules`. */
Rules edit_adopt(const Rules *rules, Rules from);

#endif
