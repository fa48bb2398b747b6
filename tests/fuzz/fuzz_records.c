/* Records and high scores that are read can be used, exported, and written back the same. */
#include "fuzz.h"
#include "sim/presets.h"
#include "store/lss.h"
#include "store/record_json.h"

#include <stdlib.h>
#include <string.h>

static void try_record(const char *bytes, size_t size) {
    Record record;
    Problem problem = {""};
    if (!fuzz_explained(record_json_parse(bytes, size, &record, &problem), &problem)) {
        return;
    }
    char title[CATEGORY_TITLE_SIZE];
    record_title(&record.category, title);
    REQUIRE(record_sum_of_best(&record) >= 0);
    FILE *sink = fuzz_sink();
    lss_write(sink, &record);
    fclose(sink);

    json_t *first = record_json(&record);
    char *text = json_dumps(first, 0);
    REQUIRE(text != NULL && record_json_parse(text, strlen(text), &record, &problem));
    json_t *second = record_json(&record);
    REQUIRE(json_equal(first, second));
    json_decref(first);
    json_decref(second);
    free(text);
}

static void try_scores(const char *bytes, size_t size) {
    HighScores scores;
    Problem problem = {""};
    if (!fuzz_explained(record_json_parse_scores(bytes, size, &scores, &problem), &problem)) {
        return;
    }
    record_add_high_score(&scores,
                          &(RecordedRun){.ticks = 1, .score = 500, .clean = size % 2 == 0});
    Rules rules = preset_rules(PRESET_ARCADE);
    json_t *value = record_json_scores(&rules, &scores);
    char *text = json_dumps(value, 0);
    HighScores again;
    REQUIRE(text != NULL && record_json_parse_scores(text, strlen(text), &again, &problem));
    REQUIRE(again.count == scores.count);
    json_decref(value);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    try_record((const char *)data, size);
    try_scores((const char *)data, size);
    char *repaired = fuzz_copy(data, size);
    char *code = strstr(repaired, "\"T");
    if (code != NULL) {
        fuzz_repair_code(code + 1, strcspn(code + 1, "\""));
        try_record(repaired, size);
    }
    free(repaired);
    return 0;
}
