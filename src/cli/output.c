#include "cli/output.h"

#include <inttypes.h>
#include <stdarg.h>
#include <unistd.h>

void output_json(json_t *value) {
    json_dumpf(value, stdout, JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}

json_t *output_seed(uint64_t seed) {
    return json_sprintf("%" PRIu64, seed);
}

json_t *output_hash(uint64_t hash) {
    return json_sprintf("%016" PRIx64, hash);
}

void output_progress(const char *format, ...) {
    if (!isatty(STDERR_FILENO)) {
        return;
    }
    char line[80];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(stderr, "\r%-79s\r", line);
}

void output_progress_end(void) {
    output_progress("%s", "");
}
