/* How to play, on one page: the aim, the enemies, the pickups and the controls. */
#ifndef TOMBFALL_APP_SCREENS_GUIDE_H
#define TOMBFALL_APP_SCREENS_GUIDE_H

#include "app/app.h"

void guide_open(App *app);

#endif
