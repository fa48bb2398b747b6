/* The panels' plaques for the Descent. In a game of version 1 each of them draws nothing. */
#ifndef TOMBFALL_VIEW_HUD_DESCENT_H
#define TOMBFALL_VIEW_HUD_DESCENT_H

#include "sim/game.h"
#include "view/column.h"

/* A whole plaque about the procession, for a game with one player. */
void hud_draw_procession(Column *column, const Game *game);

/* One line about a player's procession, to go inside another plaque. */
void hud_draw_procession_line(Column *column, const Game *game, int index);

/* His wounds, and what it takes to deal one, while he is abroad. */
void hud_draw_king(Column *column, const Game *game);

/* Says what is new in an act, during its first rows. The banner may have had no room to. */
void hud_draw_act_hint(Column *column, const Game *game);

void hud_draw_relics(Column *column, const Game *game);

#endif
