/* The rules versions that this program can play, oldest first. None is ever removed. */
#include "sim/tuning.h"

#include <stddef.h>

static const Tuning *const VERSIONS[] = {&TUNING_V1};

int tuning_newest_version(void) {
    return (int)(sizeof VERSIONS / sizeof(const Tuning *));
}

const Tuning *tuning_for_version(int version) {
    return version >= 1 && version <= tuning_newest_version() ? VERSIONS[version - 1] : NULL;
}
