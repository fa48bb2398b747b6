/* Whatever the file, every setting is in range, and what is saved is read back the same. */
#include "fuzz.h"
#include "platform/control_names.h"

#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Settings settings;
    Problem problem = {""};
    fuzz_explained(settings_parse((const char *)data, size, &CONTROL_NAMES, &settings, &problem),
                   &problem);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        REQUIRE(settings.values[setting] >= SETTING_INFO[setting].min &&
                settings.values[setting] <= SETTING_INFO[setting].max);
    }
    char first[SETTINGS_TEXT_SIZE];
    char second[SETTINGS_TEXT_SIZE];
    size_t length = settings_write(&settings, &CONTROL_NAMES, first);
    REQUIRE(settings_parse(first, length, &CONTROL_NAMES, &settings, &problem));
    settings_write(&settings, &CONTROL_NAMES, second);
    REQUIRE(strcmp(first, second) == 0);
    return 0;
}
