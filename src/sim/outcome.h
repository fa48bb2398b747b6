/* The two ways in which a system can end a game. */
#ifndef TOMBFALL_SIM_OUTCOME_H
#define TOMBFALL_SIM_OUTCOME_H

#include "sim/events.h"
#include "sim/state.h"

/* Ends a game whose goal has been reached. `winner` is -1 unless a player has won in versus. */
static inline void outcome_finish(Game *game, int winner, Events *events) {
    game->status = STATUS_FINISHED;
    game->winner = winner;
    events_add(events, (Event){.type = EVENT_FINISH, .player = winner < 0 ? 0 : winner});
}

/* Ends a game in which no player has a life left. */
static inline void outcome_game_over(Game *game, Events *events) {
    game->status = STATUS_OVER;
    events_add(events, (Event){.type = EVENT_GAME_OVER});
}

#endif
