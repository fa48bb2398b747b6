/* Turns SDL's events into those of the top screen, and acts on the few that belong to no screen. */
#ifndef TOMBFALL_APP_DISPATCH_H
#define TOMBFALL_APP_DISPATCH_H

#include "app/app.h"

void dispatch_events(App *app, Nanos elapsed);

#endif
