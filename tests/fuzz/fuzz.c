#include "fuzz.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

_Noreturn void fuzz_fail(const char *file, int line, const char *condition) {
    fprintf(stderr, "%s:%d: broken promise: %s\n", file, line, condition);
    abort();
}

bool fuzz_explained(bool ok, Problem *problem) {
    REQUIRE(ok || (problem->text[0] != '\0' && strchr(problem->text, '\n') == NULL));
    problem->text[0] = '\0';
    return ok;
}

char *fuzz_copy(const void *data, size_t size) {
    char *copy = calloc(size + 1, 1);
    REQUIRE(copy != NULL);
    return memcpy(copy, data, size);
}

FILE *fuzz_source(const void *data, size_t size) {
    FILE *stream = fmemopen((void *)data, size, "rb");
    REQUIRE(stream != NULL);
    return stream;
}

FILE *fuzz_sink(void) {
    FILE *stream = fopen("/dev/null", "wb");
    REQUIRE(stream != NULL);
    return stream;
}

void fuzz_repair_code(char *code, size_t size) {
    static const char DIGITS[] = "0123456789ABCDEFGHJKMNPQRSTVWXYZU";
    enum { RADIX = 32, PRIME = 32749, CHECK_DIGITS = 3 };
    if (size < CHECK_DIGITS) {
        return;
    }
    unsigned rest = 1;
    for (size_t i = 0; i < size; i++) {
        const char *found = memchr(DIGITS, toupper((unsigned char)code[i]), RADIX + 1);
        unsigned digit = found != NULL && i + CHECK_DIGITS < size ? (unsigned)(found - DIGITS) : 0;
        rest = (rest * RADIX + digit) % PRIME;
    }
    unsigned check = (PRIME - rest) % PRIME;
    for (size_t i = 1; i <= CHECK_DIGITS; i++, check /= RADIX) {
        code[size - i] = DIGITS[check % RADIX];
    }
}
