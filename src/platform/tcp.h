/* A TCP client that only sends, and never waits. */
#ifndef TOMBFALL_PLATFORM_TCP_H
#define TOMBFALL_PLATFORM_TCP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Reads a dotted IPv4 address. */
bool tcp_address(const char *text, uint32_t *address);

/* Begins to connect. A refusal may show only later, as a failure of tcp_send. */
bool tcp_open(uint32_t address, int port, intptr_t *handle);

/* Returns how many bytes were taken, which is 0 while connecting or clogged; or -1 once the other
 * end has gone. With nothing to send, it only tests for that. */
int tcp_send(intptr_t handle, const char *bytes, size_t size);

void tcp_close(intptr_t handle);

#endif
