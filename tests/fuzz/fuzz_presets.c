/* Saved presets that are read are written back the same. */
#include "format/shelf.h"
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Shelf shelf;
    Shelf again;
    Problem problem = {""};
    if (!fuzz_explained(shelf_parse((const char *)data, size, &shelf, &problem), &problem)) {
        return 0;
    }
    char *text = shelf_write(&shelf);
    REQUIRE(text != NULL && shelf_parse(text, strlen(text), &again, &problem));
    free(text);
    REQUIRE(again.count == shelf.count);
    for (int i = 0; i < shelf.count; i++) {
        REQUIRE(strcmp(again.presets[i].name, shelf.presets[i].name) == 0);
        REQUIRE(strcmp(again.presets[i].code, shelf.presets[i].code) == 0);
    }
    return 0;
}
