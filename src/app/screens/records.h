/* The player's bests and recent runs: watch one, race its ghost, or export its splits. */
#ifndef TOMBFALL_APP_SCREENS_RECORDS_H
#define TOMBFALL_APP_SCREENS_RECORDS_H

#include "app/app.h"

void records_screen_open(App *app);

#endif
