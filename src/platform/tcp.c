#include "platform/tcp.h"

#ifdef _WIN32

#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET Socket;
typedef int Length;
enum { MSG_NOSIGNAL = 0 };

static bool open_socket(Socket *opened) {
    WSADATA data;
    if (WSAStartup(MAKEWORD(2, 2), &data) != 0) {
        return false;
    }
    *opened = socket(AF_INET, SOCK_STREAM, 0);
    if (*opened == INVALID_SOCKET) {
        WSACleanup();
        return false;
    }
    ioctlsocket(*opened, (long)FIONBIO, &(u_long){1});
    return true;
}

/* Windows says "not connected" both while connecting and after a refusal. */
static bool must_wait(Socket opened) {
    int error = WSAGetLastError();
    int refusal = 0;
    getsockopt(opened, SOL_SOCKET, SO_ERROR, (char *)&refusal, &(int){sizeof refusal});
    return error == WSAEWOULDBLOCK || (error == WSAENOTCONN && refusal == 0);
}

void tcp_close(intptr_t handle) {
    closesocket((Socket)handle);
    WSACleanup();
}

#else

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int Socket;
typedef size_t Length;

static bool open_socket(Socket *opened) {
    *opened = socket(AF_INET, SOCK_STREAM, 0);
    return *opened >= 0 && fcntl(*opened, F_SETFL, O_NONBLOCK) == 0;
}

static bool must_wait(Socket opened) {
    (void)opened;
    return errno == EAGAIN || errno == EINPROGRESS || errno == EINTR;
}

void tcp_close(intptr_t handle) {
    close((Socket)handle);
}

#endif

bool tcp_address(const char *text, uint32_t *address) {
    return inet_pton(AF_INET, text, address) == 1;
}

bool tcp_open(uint32_t address, int port, intptr_t *handle) {
    Socket opened;
    if (!open_socket(&opened)) {
        return false;
    }
    *handle = (intptr_t)opened;
    setsockopt(opened, IPPROTO_TCP, TCP_NODELAY, (const char *)&(int){1}, sizeof(int));
    struct sockaddr_in peer = {.sin_family = AF_INET, .sin_port = htons((uint16_t)port)};
    peer.sin_addr.s_addr = address;
    if (connect(opened, (const struct sockaddr *)&peer, sizeof peer) != 0 && !must_wait(opened)) {
        tcp_close(*handle);
        return false;
    }
    return true;
}

int tcp_send(intptr_t handle, const char *bytes, size_t size) {
    Socket opened = (Socket)handle;
    char ignored[256];
    int heard = (int)recv(opened, ignored, sizeof ignored, 0);
    if (heard == 0 || (heard < 0 && !must_wait(opened))) {
        return -1;
    }
    int sent = size > 0 ? (int)send(opened, bytes, (Length)size, MSG_NOSIGNAL) : 0;
    return sent < 0 && must_wait(opened) ? 0 : sent;
}
