/* The scene on an upright phone, which shows the maze alone under a compact HUD. */
#ifndef TOMBFALL_VIEW_UPRIGHT_H
#define TOMBFALL_VIEW_UPRIGHT_H

#include "view/hud.h"

/* Notes where the maze is. If the screen is upright it also draws the compact HUD, unless `hud` is
 * NULL, and returns true: the side panels are then not needed. */
bool upright_draw(Canvas *canvas, const Game *game, const HudInfo *hud, Box maze);

#endif
