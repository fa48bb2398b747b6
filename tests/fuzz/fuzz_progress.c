/* Progress that is read is written back the same. */
#include "fuzz.h"
#include "store/progress.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Progress progress;
    Progress again;
    Problem problem = {""};
    if (!fuzz_explained(progress_parse((const char *)data, size, &progress, &problem), &problem)) {
        return 0;
    }
    char *text = progress_write(&progress);
    REQUIRE(text != NULL && progress_parse(text, strlen(text), &again, &problem));
    free(text);
    for (ProgressList list = 0; list < PROGRESS_LIST_COUNT; list++) {
        REQUIRE(again.counts[list] == progress.counts[list]);
        for (int i = 0; i < progress.counts[list]; i++) {
            const ProgressEntry *entry = &progress.entries[list][i];
            REQUIRE(entry->value > 0 && progress_value(&again, list, entry->name) == entry->value);
        }
    }
    return 0;
}
