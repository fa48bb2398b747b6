/* The timer here is a mock, on a loopback port that the system picks and the test holds. */
#include "app/preferences.h"
#include "platform/livesplit.h"
#include "support/players.h"

#include <arpa/inet.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define START "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n"

enum { PATIENCE_MS = 60000 };

/* It refuses connections until it is told to listen. */
static int mock_for(LiveSplit *link) {
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    Problem problem;
    int mock = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(mock, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(mock, (struct sockaddr *)&address, &size), 0);
    assert_true(livesplit_open(link, "localhost", ntohs(address.sin_port), &problem));
    return mock;
}

static bool is_ready(int socket, int milliseconds) {
    return poll(&(struct pollfd){.fd = socket, .events = POLLIN}, 1, milliseconds) == 1;
}

static int answer(int mock) {
    assert_true(is_ready(mock, PATIENCE_MS));
    return accept(mock, NULL, NULL);
}

static void expect(int timer, LiveSplit *link, const char *lines) {
    char heard[256] = "";
    size_t size = 0;
    for (int waited = 0; size < strlen(lines) && waited < PATIENCE_MS; waited++) {
        livesplit_update(link, link->told_at);
        if (is_ready(timer, 1)) {
            size += (size_t)recv(timer, heard + size, strlen(lines) - size, 0);
        }
    }
    assert_string_equal(heard, lines);
}

static void wait_for_hang_up(LiveSplit *link) {
    for (int waited = 0; link->has_socket && waited < PATIENCE_MS; waited++) {
        livesplit_split(link, waited);
        poll(NULL, 0, 1);
    }
    assert_false(link->has_socket);
}

TEST(a_run_starts_updates_and_splits_the_timer) {
    LiveSplit link;
    int mock = mock_for(&link);
    listen(mock, 1);
    livesplit_start(&link);
    int timer = answer(mock);
    expect(timer, &link, START);
    for (int tick = 0; tick < 60; tick += 2) {
        livesplit_update(&link, tick);
    }
    livesplit_split(&link, 7201);
    expect(timer, &link,
           "setgametime 0.200\r\nsetgametime 0.400\r\nsetgametime 60.008\r\nsplit\r\n");
    for (int frame = 0; frame < 200; frame++) {
        livesplit_update(&link, 7203);
    }
    livesplit_start(&link);
    expect(timer, &link, "setgametime 60.025\r\n" START);
    livesplit_close(&link);
    assert_int_equal(recv(timer, (char[1]){0}, 1, 0), 0); /* no reset at the end */
    close(timer);
    close(mock);
}

TEST(a_timer_that_starts_late_or_restarts_joins_the_next_run) {
    LiveSplit link;
    int mock = mock_for(&link);
    livesplit_start(&link);
    wait_for_hang_up(&link);
    listen(mock, 1);
    for (int i = 0; i < 2; i++) {
        livesplit_start(&link);
        int timer = answer(mock);
        expect(timer, &link, START);
        close(timer);
        wait_for_hang_up(&link);
    }
    livesplit_close(&link);
    close(mock);
}

TEST(a_timer_that_never_reads_is_dropped_not_waited_for) {
    LiveSplit link;
    int mock = mock_for(&link);
    listen(mock, 1);
    livesplit_start(&link);
    assert_true(link.has_socket);
    setsockopt((int)link.socket, SOL_SOCKET, SO_SNDBUF, &(int){4096}, sizeof(int));
    alarm(PATIENCE_MS / 1000);
    while (link.has_socket) {
        livesplit_split(&link, 1);
    }
    alarm(0);
    close(mock);
}

TEST(a_link_that_is_off_opens_nothing) {
    LiveSplit link = {0};
    Problem problem;
    assert_false(livesplit_open(&link, "not an address", 1, &problem));
    assert_false(livesplit_open(&link, "localhost", 65536, &problem));
    livesplit_start(&link);
    livesplit_update(&link, 500);
    livesplit_split(&link, 600);
    assert_false(link.has_socket);
}

static void play_sprint(Driver *driver, Mode mode, int64_t distance) {
    player_start(driver, player_quiet_rules(mode, distance));
    player_descend(driver, 70);
}

static void practice_and_slowed_runs_leave_the_timer_alone(void **state) {
    Driver *driver = *state;
    LiveSplit *link = &driver->app->livesplit;
    driver->app->settings.values[SETTING_LIVESPLIT] = true;
    int mock = mock_for(link);
    listen(mock, 1);
    player_start(driver, player_quiet_rules(MODE_SPRINT, 10));
    int timer = answer(mock);
    expect(timer, link, START);
    preferences_set(driver->app, SETTING_GAME_SPEED, 90); /* in the middle of that run */
    player_descend(driver, 10);
    play_sprint(driver, MODE_SPRINT, 10);
    preferences_set(driver->app, SETTING_GAME_SPEED, 100);
    play_sprint(driver, MODE_PRACTICE, 0);
    livesplit_close(link);
    assert_int_equal(recv(timer, (char[1]){0}, 1, 0), 0);
    close(timer);
    close(mock);
}

static void a_change_of_category_is_warned_of(void **state) {
    Driver *driver = *state;
    int mock = mock_for(&driver->app->livesplit);
    static const int DISTANCES[] = {120, 120, 300};
    for (int i = 0; i < 3; i++) {
        player_start(driver, player_quiet_rules(MODE_SPRINT, DISTANCES[i]));
        assert_int_equal(driver_shows(driver, "another category"), i == 2);
    }
    close(mock);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_starts_updates_and_splits_the_timer),
        cmocka_unit_test(a_timer_that_starts_late_or_restarts_joins_the_next_run),
        cmocka_unit_test(a_timer_that_never_reads_is_dropped_not_waited_for),
        cmocka_unit_test(a_link_that_is_off_opens_nothing),
        DRIVEN(practice_and_slowed_runs_leave_the_timer_alone),
        DRIVEN(a_change_of_category_is_warned_of),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
