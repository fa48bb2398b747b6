/* Every sprite and letter, packed into one image at launch so that a frame needs one texture. */
#ifndef TOMBFALL_VIEW_ATLAS_H
#define TOMBFALL_VIEW_ATLAS_H

#include "view/canvas.h"

void atlas_free(Atlas *atlas);

#endif
