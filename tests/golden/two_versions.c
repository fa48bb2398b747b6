/* What src/sim/versions.c would be with a second rules version. Linked in its place. */
#include "sim/tuning.h"

#include <stddef.h>

int tuning_newest_version(void) {
    return 2;
}

/* A real version 2 would be a constant table in a file of its own. */
const Tuning *tuning_for_version(int version) {
    static Tuning second;
    if (second.lives == 0) {
        second = TUNING_V1;
        second.step_ticks -= 2;
        second.lives += 2;
        second.row_points *= 100;
        second.guard_retries = 0;
        second.pace.zone_rows -= 10;
    }
    const Tuning *const versions[] = {NULL, &TUNING_V1, &second};
    return version >= 0 && version <= 2 ? versions[version] : NULL;
}
