/* cmocka, after the headers that it needs. */
#ifndef TOMBFALL_TESTS_UNIT_H
#define TOMBFALL_TESTS_UNIT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

/* Defines a test that takes no state. */
#define TEST(name) static void name(void **unused __attribute__((unused)))

#endif
