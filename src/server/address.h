/* Network addresses, which the server holds only in memory, to apply its limits. */
#ifndef TOMBFALL_SERVER_ADDRESS_H
#define TOMBFALL_SERVER_ADDRESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/socket.h>

/* An IPv6 address. An IPv4 one is mapped into that range, as ::ffff:1.2.3.4. */
typedef struct {
    uint8_t bytes[16];
} Address;

enum { MAX_PROXIES = 16 };

typedef struct {
    int count;
    Address addresses[MAX_PROXIES];
} Proxies;

/* Reads a numeric address, ignoring spaces, brackets and a port. */
bool address_parse(const char *text, size_t size, Address *address);

Address address_of_socket(const struct sockaddr *socket_address);

bool address_equal(const Address *a, const Address *b);

/* What counts as one client: an IPv4 address, or the 64-bit network of an IPv6 one. */
Address address_client(Address address);

bool address_is_proxy(const Proxies *proxies, const Address *address);

/* Who sent a request that came from `peer`, given its X-Forwarded-For header or NULL. A client can
 * start that list with anything, so it is read from the end, and only as far as proxies wrote it.
 */
Address address_forwarded(const Proxies *proxies, Address peer, const char *forwarded_for);

#endif
