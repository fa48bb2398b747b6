/* How an autopilot plays. */
#ifndef TOMBFALL_PILOT_STYLE_H
#define TOMBFALL_PILOT_STYLE_H

#include <stdbool.h>

enum { SEAL_NEVER = -1, SEAL_WATCHING = 0 };

typedef struct {
    bool make_breaks; /* It uses make-breaks. */
    bool cautious;    /* It never pushes the view. */
    bool fallible;    /* It has a person's reaction time, and slips. */
    /* The rest matter only in the Descent. */
    int seal_at;         /* It seals at this many dead, never, or when it sees them come near. */
    bool ignores_graves; /* It does not go out of its way to wake the dead. */
    bool reads;          /* It stops for a second every few rows, as a newcomer does. */
} AutopilotStyle;

/* Version 1's medal times and the autopilot's ghost come from this style. */
#define AUTOPILOT_BEST ((AutopilotStyle){.make_breaks = true})

#endif
