/* The Lab: flip the difficulty bits, edit the table, and see what it makes. Its parts are in
 * app/lab/. */
#ifndef TOMBFALL_APP_SCREENS_LAB_H
#define TOMBFALL_APP_SCREENS_LAB_H

#include "app/app.h"

/* The rules must have passed rules_check. */
void lab_open(App *app, const Rules *rules);

#endif
