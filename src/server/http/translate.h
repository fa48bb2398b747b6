/* Between libmicrohttpd's connections and the server's own Request and Response. */
#ifndef TOMBFALL_SERVER_HTTP_TRANSLATE_H
#define TOMBFALL_SERVER_HTTP_TRANSLATE_H

#include "server/exchange.h"

#include <microhttpd.h>

Address translate_peer(struct MHD_Connection *connection);

/* All but the body. Its text belongs to the connection, and lasts until the request ends. */
Request translate_request(struct MHD_Connection *connection, const char *method, const char *path,
                          const Proxies *proxies);

/* The length that the headers announce, or 0. */
uint64_t translate_body_size(struct MHD_Connection *connection);

/* Queues a response, and frees its content. */
enum MHD_Result translate_response(struct MHD_Connection *connection, Response *response);

#endif
