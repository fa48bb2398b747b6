/* The first run, which teaches moving, make-breaks and pushing the view. It is not recorded. */
#ifndef TOMBFALL_APP_SCREENS_LESSON_H
#define TOMBFALL_APP_SCREENS_LESSON_H

#include "app/plan.h"

/* When it is done or skipped, `then` starts, unless that is NULL. It must outlive the screen. */
void lesson_open(App *app, const Plan *then);

/* The game of the lesson that is on the stack of screens, or NULL. */
const Game *lesson_game(const App *app);

#endif
