/* The panels' plaques about the players: score, multiplier, lives and make-breaks. */
#ifndef TOMBFALL_VIEW_HUD_PLAYERS_H
#define TOMBFALL_VIEW_HUD_PLAYERS_H

#include "sim/game.h"
#include "view/column.h"

/* The whole run's score, with the record under it unless that is 0. */
void hud_draw_score(Column *column, const Game *game, int64_t best_score);

/* One player's own score in versus, with a crown if they lead. */
void hud_draw_rival_score(Column *column, const Game *game, int index);

void hud_draw_multiplier(Column *column, const Game *game, int index);
void hud_draw_player(Column *column, const Game *game, int index);

/* Counts of the treasure taken and the enemies entombed. */
void hud_draw_haul(Column *column, const Game *game);

#endif
