/* Saved presets that are read are written back the same. */
#include "fuzz.h"
#include "store/saved_presets.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    SavedPresets preset_list;
    SavedPresets again;
    Problem problem = {""};
    if (!fuzz_explained(saved_presets_parse((const char *)data, size, &preset_list, &problem),
                        &problem)) {
        return 0;
    }
    char *text = saved_presets_write(&preset_list);
    REQUIRE(text != NULL && saved_presets_parse(text, strlen(text), &again, &problem));
    free(text);
    REQUIRE(again.count == preset_list.count);
    for (int i = 0; i < preset_list.count; i++) {
        REQUIRE(strcmp(again.presets[i].name, preset_list.presets[i].name) == 0);
        REQUIRE(strcmp(again.presets[i].code, preset_list.presets[i].code) == 0);
    }
    return 0;
}
