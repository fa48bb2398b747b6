/* The panels' most needed figures in one strip, for an upright screen with no room at the sides. */
#ifndef TOMBFALL_VIEW_HUD_STRIP_H
#define TOMBFALL_VIEW_HUD_STRIP_H

#include "view/hud.h"

enum { HUD_STRIP_WIDTH = 240, HUD_STRIP_HEIGHT = 36 };

/* Fills `strip`, which is of that size. It leaves the canvas's clip as it is. */
void hud_strip_draw(Canvas *canvas, const Game *game, const HudInfo *info, Box strip);

#endif
