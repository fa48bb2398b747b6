/* What the fuzz targets share. Each fuzz_NAME.c feeds bytes to one parser, goes on to use what it
 * read, and aborts if a promise is broken. inputs/NAME holds its seeds and its past findings. */
#ifndef TOMBFALL_TESTS_FUZZ_H
#define TOMBFALL_TESTS_FUZZ_H

#include "base/problem.h"

#include <stdint.h>
#include <stdio.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) ((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Returns `ok`. A failure must have been explained, on one line; the problem is then cleared. */
bool fuzz_explained(bool ok, Problem *problem);

/* A copy to free(), with a NUL after it. */
char *fuzz_copy(const void *data, size_t size);

/* Streams to fclose(). */
FILE *fuzz_source(const void *data, size_t size);
FILE *fuzz_sink(void);

/* Rewrites the last three characters of a code as its checksum, which chance would rarely find. */
void fuzz_repair_code(char *code, size_t size);

#endif
