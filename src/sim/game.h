/* The rules of play: one step function, and questions about a state.
 *
 * Live play, replays, ghosts, the autopilot and tests all go through game_step. It uses integers
 * only, and touches nothing but its arguments. */
#ifndef TOMBFALL_SIM_GAME_H
#define TOMBFALL_SIM_GAME_H

#include "sim/board.h"
#include "sim/events.h"
#include "sim/state.h"

/* The rules must have passed rules_check_playable. */
void game_start(Game *game, const Rules *rules);

/* Plays one tick, and replaces `events` with what happened in it. Once the game has ended, it
 * changes nothing. */
void game_step(Game *game, const Input inputs[MAX_PLAYERS], Events *events);

static inline bool game_ended(const Game *game) {
    return game->status == STATUS_FINISHED || game->status == STATUS_OVER;
}

/* From 1 up. The part of the way to the next is heat % tuning->heat_per_level. */
static inline int game_multiplier(const Game *game) {
    return 1 + game->heat / game->tuning.heat_per_level;
}

/* Deaths of all the players. */
int game_deaths(const Game *game);

/* Whether releasing fire now would act; either way, `target` is the cell that the player faces. */
bool game_aim(const Game *game, int player, Point *target);

/* A digest of named fields in a fixed order: the same on every compiler and machine. */
uint64_t game_hash(const Game *game);

/* CELL_UNITS between a player and the top edge. */
static inline int64_t game_headroom(const Game *game, const Player *player) {
    return actor_position(&player->actor).y - scroll_position(&game->scroll);
}

#endif
