/* Saving and loading the Lab's presets.
 *
 * Each change reads the file afresh, so two windows keep each other's presets, and a file that
 * cannot be read is never written. The lab_state must outlive the screens that these open. */
#ifndef TOMBFALL_APP_LAB_SAVED_H
#define TOMBFALL_APP_LAB_SAVED_H

#include "app/app.h"
#include "app/lab/lab_state.h"

/* Takes the place of any preset of that name. */
bool saved_put(App *app, const char *name, const Rules *rules, Problem *problem);

/* Asks for a name, and saves the lab_state's rules under it. */
void saved_open_naming(App *app, LabState *lab_state);

/* Lists the saved and the built-in presets, to put one on the lab_state or to delete it. */
void saved_open_list(App *app, LabState *lab_state);

#endif
