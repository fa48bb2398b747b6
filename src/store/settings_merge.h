/* Lets several copies of the game share one settings file. A copy saves only what it changed
 * itself, over whatever the file holds by then. */
#ifndef TOMBFALL_STORE_SETTINGS_MERGE_H
#define TOMBFALL_STORE_SETTINGS_MERGE_H

#include "store/settings.h"

/* Changes in `stored` each setting that differs between `before` and `after`. */
void settings_merge(const Settings *before, const Settings *after, const ControlNames *names,
                    Settings *stored);

#endif
