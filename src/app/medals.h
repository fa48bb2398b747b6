/* A sprint's medal times, from the autopilot's time on the same seed and rules.
 *
 * The autopilot plays a slice of its run in each frame, so that no frame waits for it. Where it
 * cannot finish, and in other modes, there are no medals. */
#ifndef TOMBFALL_APP_MEDALS_H
#define TOMBFALL_APP_MEDALS_H

#include "pilot/autopilot.h"

typedef enum { MEDAL_AUTOPILOT, MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_NONE } Medal;

extern const char *const MEDAL_NAMES[MEDAL_NONE];

typedef struct {
    bool working;
    int64_t par; /* the autopilot's ticks; 0 while unknown */
    Rules rules; /* The medals are for these. */
    Game game;
    Autopilot pilot;
} Medals;

/* `medals` is zeroed, or has been begun before; its work is kept if the rules are the same. */
void medals_begin(Medals *medals, const Rules *rules);

/* Once a frame. */
void medals_work(Medals *medals);

/* The most ticks that earn it. */
int64_t medals_ticks(const Medals *medals, Medal medal);

Medal medals_earned(const Medals *medals, int64_t ticks);

#endif
