/* A record as a LiveSplit splits file, version 1.7.0.
 *
 * It holds the clean best and the best segments, as both real time and game time. All of its text
 * comes from the game's own words, numbers and the code, so none of it needs escaping. */
#ifndef TOMBFALL_STORE_LSS_H
#define TOMBFALL_STORE_LSS_H

#include "store/record.h"

#include <stdio.h>

void lss_write(FILE *out, const Record *record);

#endif
