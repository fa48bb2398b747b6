/* The scene of the King's fall, and the tally of the run so far. It covers the maze while the world
 * stands still, and is worked out from the game and the time alone. */
#ifndef TOMBFALL_VIEW_ENDING_H
#define TOMBFALL_VIEW_ENDING_H

#include "view/stage.h"

/* Call it while king_is_falling. In its last moments it gives way to the countdown. */
void ending_draw(const Stage *stage);

#endif
