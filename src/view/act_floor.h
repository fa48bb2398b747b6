/* What an act adds to the terrain: currents, ice, vents, a shrine's paving, and scenery on the side
 * walls. As in terrain.h, nothing is drawn in a cell that darkness hides. */
#ifndef TOMBFALL_VIEW_ACT_FLOOR_H
#define TOMBFALL_VIEW_ACT_FLOOR_H

#include "view/stage.h"

/* This goes under the walls' edges. `floor` is the cells of row y that are lit and not wall. */
void act_floor_draw_row(const Stage *stage, int64_t y, Row floor);

void act_floor_draw_scenery(const Stage *stage);

/* Draws the vents that warn or fire. They go over the dead, who must not hide them. */
void act_floor_draw_fires(const Stage *stage);

#endif
