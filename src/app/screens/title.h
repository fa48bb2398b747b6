/* The first screen: the main menu, with the autopilot playing behind it. */
#ifndef TOMBFALL_APP_SCREENS_TITLE_H
#define TOMBFALL_APP_SCREENS_TITLE_H

#include "app/plan.h"

/* PLAY starts the plan. */
void title_open(App *app, const Plan *plan);

#endif
