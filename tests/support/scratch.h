/* An empty folder for each test, which is its working directory while it runs. */
#ifndef TOMBFALL_TESTS_SCRATCH_H
#define TOMBFALL_TESTS_SCRATCH_H

#include <stdbool.h>

int scratch_enter(void **state);
int scratch_leave(void **state);

#define SCRATCH_TEST(name) cmocka_unit_test_setup_teardown(name, scratch_enter, scratch_leave)

void scratch_write(const char *path, const char *text);
bool scratch_holds(const char *path, const char *text);

/* Runs a function in a child process that is not root, and returns what it did. */
bool scratch_unprivileged(bool (*function)(void));

#endif
