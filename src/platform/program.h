/* Another program, which is fed bytes on its standard input.
 *
 * No shell is involved, so each argument reaches it as it is. A browser cannot start one. */
#ifndef TOMBFALL_PLATFORM_PROGRAM_H
#define TOMBFALL_PLATFORM_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

typedef struct {
    FILE *input; /* a write fails if the program has ended */
    intptr_t process;
} Program;

/* `arguments` ends with NULL, and its first is looked up in the PATH. All that the program prints
 * goes to the file `log`. On failure errno is set, to ENOENT if there is no such program. */
bool program_start(Program *program, const char *const *arguments, FILE *log);

/* Closes its input, and waits for it to end. Returns whether it succeeded. */
bool program_finish(Program *program);

#endif
