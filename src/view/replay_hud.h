/* The panels of a run that is played back: all that its replay knows, and no one's records. */
#ifndef TOMBFALL_VIEW_REPLAY_HUD_H
#define TOMBFALL_VIEW_REPLAY_HUD_H

#include "replay/code.h"
#include "replay/playback.h"
#include "view/hud.h"

typedef struct {
    HudInfo info; /* points into the rest, so a ReplayHud must not be copied */
    char code[CODE_SIZE];
    char speed[24];
    char player[PLAYER_NAME_SIZE + 4];
} ReplayHud;

void replay_hud_fill(ReplayHud *hud, const Playback *playback);

#endif
