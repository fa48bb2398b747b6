/* What moves round the maze: the ceiling and its dust, specks in the air, the rush of a push. */
#ifndef TOMBFALL_VIEW_AMBIENCE_H
#define TOMBFALL_VIEW_AMBIENCE_H

#include "view/stage.h"

/* From 0, with every player well clear of the top edge, to 1 as one is crushed. */
float ambience_danger(const Game *game);

void ambience_draw_air(const Stage *stage);

/* `rush` is from 0 to 1: how hard the view has lately been pushed. */
void ambience_draw_push(const Stage *stage, float rush);

void ambience_draw_ceiling(const Stage *stage, float danger);

#endif
