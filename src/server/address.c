#include "server/address.h"

#include <arpa/inet.h>
#include <netinet/in.h>
#include <string.h>

enum { IPV4_AT = 12 };

static const Address IPV4_PREFIX = {.bytes = {[10] = 0xff, [11] = 0xff}};

bool address_parse(const char *text, size_t size, Address *address) {
    char copy[80] = "";
    if (size >= sizeof copy) {
        return false;
    }
    memcpy(copy, text, size);
    char *start = copy + strspn(copy, " \t[");
    start[strcspn(start, " \t]")] = '\0';
    if (inet_pton(AF_INET6, start, address->bytes) == 1) {
        return true;
    }
    start[strcspn(start, ":")] = '\0';
    *address = IPV4_PREFIX;
    return inet_pton(AF_INET, start, address->bytes + IPV4_AT) == 1;
}

Address address_of_socket(const struct sockaddr *socket_address) {
    Address address = IPV4_PREFIX;
    const void *any = socket_address;
    if (socket_address->sa_family == AF_INET6) {
        memcpy(address.bytes, &((const struct sockaddr_in6 *)any)->sin6_addr, sizeof address.bytes);
    } else if (socket_address->sa_family == AF_INET) {
        memcpy(address.bytes + IPV4_AT, &((const struct sockaddr_in *)any)->sin_addr, 4);
    }
    return address;
}

bool address_equal(const Address *a, const Address *b) {
    return memcmp(a->bytes, b->bytes, sizeof a->bytes) == 0;
}

Address address_client(Address address) {
    if (memcmp(address.bytes, IPV4_PREFIX.bytes, IPV4_AT) != 0) {
        memset(address.bytes + 8, 0, 8);
    }
    return address;
}

bool address_is_proxy(const Proxies *proxies, const Address *address) {
    for (int i = 0; i < proxies->count; i++) {
        if (address_equal(&proxies->addresses[i], address)) {
            return true;
        }
    }
    return false;
}

Address address_forwarded(const Proxies *proxies, Address peer, const char *forwarded_for) {
    size_t end = forwarded_for != NULL ? strlen(forwarded_for) : 0;
    while (end > 0 && address_is_proxy(proxies, &peer)) {
        size_t start = end;
        while (start > 0 && forwarded_for[start - 1] != ',') {
            start--;
        }
        Address earlier;
        if (!address_parse(forwarded_for + start, end - start, &earlier)) {
            break;
        }
        peer = earlier;
        end = start > 0 ? start - 1 : 0;
    }
    return peer;
}
