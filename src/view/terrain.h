/* Walls, floor and what is painted on them.
 *
 * A cell that board_lit hides is never read, so that no renderer or shader can give it away. */
#ifndef TOMBFALL_VIEW_TERRAIN_H
#define TOMBFALL_VIEW_TERRAIN_H

#include "view/stage.h"

void terrain_draw(const Stage *stage);

/* Blacks out the hidden cells, and whatever has been drawn over them. */
void terrain_draw_darkness(const Stage *stage);

#endif
