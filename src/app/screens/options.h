/* The settings, in pages. A change acts at once, and is saved on leaving. */
#ifndef TOMBFALL_APP_SCREENS_OPTIONS_H
#define TOMBFALL_APP_SCREENS_OPTIONS_H

#include "app/app.h"

void options_open(App *app);

#endif
