/* The server's limits. docs/server.md states each of them. */
#ifndef TOMBFALL_SERVER_LIMITS_H
#define TOMBFALL_SERVER_LIMITS_H

enum {
    MAX_REPLAY_BODY = 512 << 10, /* bytes */
    MAX_JSON_BODY = 4 << 10,
    MAX_RUN_MINUTES = 120,

    MAX_CONNECTIONS = 900, /* fits the usual limit of 1,024 open files */
    MAX_WAITING_JOBS = 256,
    REQUEST_SECONDS = 20,   /* for a whole request to arrive */
    RESPONSE_SECONDS = 300, /* for a whole response to be taken */

    /* A run is timed if it arrives this close to its length after its ticket was issued. */
    TIMED_EARLY_MS = 2000,
    TIMED_LATE_MS = 15000,
    TICKETS_KEPT = 32, /* the newest of each player, apart from those of races */

    PAGE_ROWS = 50,
    MAX_PAGE_ROWS = 200,
    RIVALS_SHOWN = 4,
};

#endif
