/* Words over the maze: a zone's name, the warning of the top edge, and the cause of a death. */
#ifndef TOMBFALL_VIEW_NOTICES_H
#define TOMBFALL_VIEW_NOTICES_H

#include "view/stage.h"

enum { READY_TICKS = 180 }; /* of the countdown that ends the wait after a death */

typedef struct {
    const char *title;
    const char *line; /* in small letters, under the title */
    Color ink;
} Banner;

/* Each `age` is in ticks since the event. These two return the banner's lower edge, or 0 if it is
 * not shown. */
float notices_draw_banner(const Stage *stage, Banner banner, float age);
float notices_draw_zone(const Stage *stage, int64_t zone, float age);

void notices_draw_warning(const Stage *stage, float danger);

/* Dims all but the place of a player's death, and rings it. */
void notices_draw_spotlight(const Stage *stage, int player, float age);

/* Names the cause, and shows what did it. */
void notices_draw_cause(const Stage *stage, int player, float age);

/* Counts 3, 2, 1 over the players, as they will reappear in `left` ticks. */
void notices_draw_ready(const Stage *stage, float left);

#endif
