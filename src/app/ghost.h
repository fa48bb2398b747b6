/* Another run of the same code, played in step with the player's. It has a Game of its own, so it
 * cannot affect theirs. */
#ifndef TOMBFALL_APP_GHOST_H
#define TOMBFALL_APP_GHOST_H

#include "pilot/autopilot.h"
#include "replay/playback.h"
#include "store/settings.h"

typedef enum { RIVAL_NONE, RIVAL_REPLAY, RIVAL_AUTOPILOT } Rival;

typedef struct {
    Rival rival;
    Replay
        invited; /* a replay that the player chose to race; it lasts while the rules are its own */
    Replay best;
    Playback playback; /* the autopilot plays in its game too */
    Autopilot pilot;
} Ghost;

/* Puts a ghost on the start line, if there is one to race. Fails if the best's replay, which is
 * kept in `folder`, cannot be read. */
bool ghost_begin(Ghost *ghost, const Rules *rules, GhostChoice choice, const char *folder,
                 Problem *problem);
void ghost_step(Ghost *ghost);

/* NULL if there is none, or its run is over. */
const Game *ghost_game(const Ghost *ghost);

void ghost_free(Ghost *ghost);

#endif
