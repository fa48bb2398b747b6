/* Stands in for libFuzzer in an ordinary build: runs a target once on each file that is named. */
#include "files/files.h"
#include "fuzz.h"

#include <stdlib.h>

int main(int argc, char **argv) {
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++) {
        char *bytes = NULL;
        size_t size = 0;
        Problem problem;
        fprintf(stderr, "%s\n", argv[i]);
        REQUIRE(files_read(argv[i], 1 << 24, &bytes, &size, &problem));
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        free(bytes);
    }
    return 0;
}
