#include "platform/program.h"

#include <errno.h>

bool program_start(Program *program, const char *const *arguments, FILE *log) {
    (void)program;
    (void)arguments;
    (void)log;
    errno = ENOSYS;
    return false;
}

bool program_finish(Program *program) {
    (void)program;
    return false;
}
