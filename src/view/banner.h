/* The strip under the ceiling that announces a zone, an act or the King.
 *
 * It fades as a player comes near, since the rows above a player are the way out of a dead end. */
#ifndef TOMBFALL_VIEW_BANNER_H
#define TOMBFALL_VIEW_BANNER_H

#include "view/stage.h"

typedef enum { BANNER_NONE, BANNER_ZONE, BANNER_ACT, BANNER_KING } BannerKind;

typedef struct {
    BannerKind kind;
    int64_t shown_at; /* on the scene's clock */
} Banner;

/* Returns the banner's lower edge, or 0 if it is not shown. */
float banner_draw(const Stage *stage, Banner banner);

#endif
