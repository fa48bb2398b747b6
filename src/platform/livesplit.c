#include "platform/livesplit.h"

#include "platform/tcp.h"
#include "replay/clock_text.h"
#include "sim/state.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    UPDATE_TICKS = TICKS_PER_SECOND / 5,
    UPDATE_FRAMES = 30, /* it also sends after this many frames, in case the clock has stopped */
};

static void hang_up(LiveSplit *link) {
    if (link->has_socket) {
        tcp_close(link->socket);
    }
    link->has_socket = false;
    link->queued = 0;
}

static void flush(LiveSplit *link) {
    int sent = link->has_socket ? tcp_send(link->socket, link->queue, link->queued) : -1;
    if (sent < 0) {
        hang_up(link);
        return;
    }
    link->queued -= (size_t)sent;
    memmove(link->queue, link->queue + sent, link->queued);
}

/* A timer that missed a command would be wrong for the rest of the run, so a full queue hangs up.
 */
static void say(LiveSplit *link, const char *lines) {
    size_t length = strlen(lines);
    if (length > sizeof link->queue - link->queued) {
        hang_up(link);
        return;
    }
    memcpy(link->queue + link->queued, lines, length);
    link->queued += length;
    flush(link);
}

static void say_time(LiveSplit *link, int64_t tick, const char *then) {
    char lines[64];
    int64_t time = clock_milliseconds(tick);
    snprintf(lines, sizeof lines, "setgametime %" PRId64 ".%03d\r\n%s", time / 1000,
             (int)(time % 1000), then);
    link->told_at = tick;
    link->frames = 0;
    say(link, lines);
}

static void dial(LiveSplit *link) {
    flush(link);
    if (link->port != 0 && !link->has_socket) {
        link->has_socket = tcp_open(link->address, link->port, &link->socket);
    }
}

bool livesplit_open(LiveSplit *link, const char *host, int port, Problem *problem) {
    *link = (LiveSplit){0};
    if (!tcp_address(strcmp(host, "localhost") == 0 ? LIVESPLIT_HOST : host, &link->address)) {
        return problem_set(problem, "LiveSplit's host must be an address such as %s, not '%s'",
                           LIVESPLIT_HOST, host);
    }
    if (port < 1 || port > UINT16_MAX) {
        return problem_set(problem, "LiveSplit's port must be from 1 to 65535, not %d", port);
    }
    link->port = port;
    return true;
}

void livesplit_close(LiveSplit *link) {
    flush(link);
    hang_up(link);
    link->port = 0;
}

void livesplit_start(LiveSplit *link) {
    dial(link);
    link->timing = true;
    link->told_at = 0;
    say(link, "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n");
}

void livesplit_leave_alone(LiveSplit *link) {
    link->timing = false;
}

void livesplit_update(LiveSplit *link, int64_t tick) {
    flush(link);
    bool is_due = tick != link->told_at &&
                  (tick - link->told_at >= UPDATE_TICKS || ++link->frames >= UPDATE_FRAMES);
    if (link->timing && is_due && link->queued == 0) {
        say_time(link, tick, "");
    }
}

void livesplit_split(LiveSplit *link, int64_t tick) {
    if (link->timing) {
        say_time(link, tick, "split\r\n");
    }
}
