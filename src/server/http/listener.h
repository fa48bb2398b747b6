/* The running server.
 *
 * One thread does all of the network's work through libmicrohttpd, and answers reads itself. A
 * request that writes is suspended, and handed to a pool of workers until its response is ready. */
#ifndef TOMBFALL_SERVER_HTTP_LISTENER_H
#define TOMBFALL_SERVER_HTTP_LISTENER_H

#include "server/call.h"

typedef struct {
    const char *host;
    int port; /* 0 for any free one */
    const char *database_path;
    Proxies proxies;
    Site site;
} ListenerOptions;

/* Prints the server's URL, and serves until SIGINT or SIGTERM. */
bool listener_run(const ListenerOptions *options, Problem *problem);

#endif
