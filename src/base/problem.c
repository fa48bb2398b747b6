#include "base/problem.h"

#include <stdarg.h>
#include <stdio.h>

void problem_write(Problem *problem, const char *format, ...) {
    Problem written;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(written.text, sizeof written.text, format, arguments);
    va_end(arguments);
    for (char *c = written.text; *c != '\0'; c++) {
        if ((unsigned char)*c < ' ' || *c == '\x7f') {
            *c = '?';
        }
    }
    *problem = written;
}
