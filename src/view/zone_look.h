/* The name and colours of each zone. Its walls and floor are a sprite sheet. */
#ifndef TOMBFALL_VIEW_ZONE_LOOK_H
#define TOMBFALL_VIEW_ZONE_LOOK_H

#include "view/sprites.h"
#include "view/theme.h"

typedef struct {
    const char *name;
    Color ink;   /* bright enough for text */
    Color stone; /* rubble, and the 1982 theme's blocks */
    float drift; /* pixels a second at which specks in the air fall; they rise if it is negative */
} ZoneLook;

/* For a zone from 0. */
const ZoneLook *zone_look(int64_t zone);

#endif
