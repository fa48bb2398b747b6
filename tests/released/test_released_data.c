/* data/ is a data folder that release 1.0.0 wrote, and is never made again. Each kind of file in it
 * must open whole, and lose nothing when it is saved again. */
#include "platform/control_names.h"
#include "replay/playback.h"
#include "store/records.h"
#include "store/replay_file.h"
#include "store/saved_presets.h"
#include "support/recordings.h"
#include "support/scratch.h"
#include "support/unit.h"

#include <ini.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define DATA SOURCE_DIR "/tests/released/data"

typedef struct {
    char text[PATH_SIZE];
} Path;

static Path path_of(const char *root, const char *folder, const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s", root, folder, name);
    return path;
}

static char *read_whole(const char *path, size_t *size) {
    char *bytes = NULL;
    Problem problem;
    assert_true(files_read(path, 1 << 20, &bytes, size, &problem));
    return bytes;
}

static FileList released_files(const char *folder, const char *ending, size_t count) {
    FileList list;
    Problem problem;
    assert_true(files_list(path_of(DATA, folder, "").text, ending, &list, &problem));
    assert_int_equal(list.count, count);
    return list;
}

static void copy_released(const char *folder, const char *ending, size_t count) {
    FileList list = released_files(folder, ending, count);
    Problem problem;
    assert_true(files_make_folder(folder, &problem));
    for (size_t i = 0; i < list.count; i++) {
        size_t size = 0;
        char *bytes = read_whole(path_of(DATA, folder, list.names[i]).text, &size);
        assert_true(files_save(path_of(".", folder, list.names[i]).text, bytes, size, &problem));
        free(bytes);
    }
    free(list.names);
}

/* Whether `now` has all that `before` has. Objects may have gained keys, and lists may have gained
 * items. */
static bool json_keeps(json_t *now, json_t *before) {
    bool kept = true;
    if (json_is_object(before)) {
        for (void *at = json_object_iter(before); at; at = json_object_iter_next(before, at)) {
            const char *key = json_object_iter_key(at);
            kept &= strcmp(key, "format") == 0 || json_is_null(json_object_iter_value(at)) ||
                    json_keeps(json_object_get(now, key), json_object_iter_value(at));
        }
    } else if (json_is_array(before)) {
        size_t found = 0;
        for (size_t i = 0; i < json_array_size(now) && found < json_array_size(before); i++) {
            found += json_keeps(json_array_get(now, i), json_array_get(before, found));
        }
        kept = found == json_array_size(before);
    } else {
        kept = json_equal(now, before);
    }
    return kept;
}

static void assert_file_keeps(const char *folder, const char *name) {
    json_t *before = json_load_file(path_of(DATA, folder, name).text, 0, NULL);
    json_t *now = json_load_file(path_of(".", folder, name).text, 0, NULL);
    assert_non_null(before);
    if (!json_keeps(now, before)) {
        fail_msg("%s/%s has lost something", folder, name);
    }
    json_decref(before);
    json_decref(now);
}

static int note_entry(void *entries, const char *section, const char *name, const char *value) {
    char key[256];
    snprintf(key, sizeof key, "%s.%s", section, name);
    return json_object_set_new(entries, key, json_string(value)) == 0;
}

/* The file has hardly a default value, and it binds keys that a new action might want. */
TEST(settings_keep_every_value_and_binding) {
    size_t size = 0;
    char *bytes = read_whole(DATA "/settings.ini", &size);
    Settings settings;
    Problem problem;
    assert_true(settings_parse(bytes, size, &CONTROL_NAMES, &settings, &problem));
    char saved[SETTINGS_TEXT_SIZE];
    settings_write(&settings, &CONTROL_NAMES, saved);

    json_t *before = json_object();
    json_t *now = json_object();
    assert_int_equal(ini_parse_string(bytes, note_entry, before), 0);
    assert_int_equal(ini_parse_string(saved, note_entry, now), 0);
    assert_int_equal(json_object_size(before), 58);
    if (!json_keeps(now, before)) {
        fail_msg("a setting has changed in:\n%s", saved);
    }
    json_decref(before);
    json_decref(now);
    free(bytes);
}

static void presets_keep_their_names_and_codes(void **state) {
    (void)state;
    static SavedPresets presets;
    size_t size = 0;
    char *bytes = read_whole(DATA "/presets.json", &size);
    Problem problem;
    assert_true(saved_presets_parse(bytes, size, &presets, &problem));
    assert_int_equal(presets.count, 3);
    Rules rules;
    for (int i = 0; i < presets.count; i++) {
        const char *code = presets.presets[i].code;
        char written[CODE_SIZE];
        assert_true(code_parse(code, strlen(code), &rules, &problem));
        code_write(&rules, written);
        assert_string_equal(written, code);
    }
    assert_true(saved_presets_put(&presets, "One more", &rules, &problem));
    char *saved = saved_presets_write(&presets);
    scratch_write("presets.json", saved);
    assert_file_keeps(".", "presets.json");
    free(saved);
    free(bytes);
}

/* The new run is the first 60 rows of the stored best, and then stops. The stored best segment is
 * made one tick slower first, so that the record has to be written again. */
static void records_and_scores_survive_a_new_run(void **state) {
    (void)state;
    copy_released("records", ".json", 5);
    copy_released("records", ".attempts", 6);
    copy_released("scores", ".json", 5);
    copy_released("replays", ".tfr", 7);
    const char *path = "records/set-T1140A1ZCG.json";
    json_t *slower = json_load_file(path, 0, NULL);
    assert_int_equal(json_array_set_new(json_object_get(slower, "segments"), 0, json_integer(931)),
                     0);
    assert_int_equal(json_dump_file(slower, path, 0), 0);
    json_decref(slower);

    Rules rules;
    Problem problem;
    assert_true(code_parse("T1140A1ZCG", strlen("T1140A1ZCG"), &rules, &problem));
    Replay replay = recording_of_autopilot(&rules, 1500);
    replay.claims.autopilot = false;
    replay.claims.real_ms = 12600;
    Category category = record_category(&rules, false);
    Beaten beaten;
    assert_true(records_count_attempt(".", &category, &problem));
    assert_true(records_submit(".", &category, &replay, "NEW", &beaten, &problem));
    assert_int_equal(beaten.segments, 1);
    replay_free(&replay);

    static const char *const FOLDERS[] = {"records", "scores"};
    for (size_t folder = 0; folder < 2; folder++) {
        FileList list = released_files(FOLDERS[folder], ".json", 5);
        for (size_t i = 0; i < list.count; i++) {
            assert_file_keeps(FOLDERS[folder], list.names[i]);
        }
        free(list.names);
    }
    Record record;
    assert_true(records_load(".", &category, &record, &problem));
    assert_int_equal(record.attempts, 5);
    assert_false(files_missing(path_of(".", "replays", record.best.run.replay).text));
}

static void assert_replay_survives(const char *path) {
    Replay before = {0};
    Replay now = {0};
    Problem problem;
    assert_true(replay_file_load(path, &before, &problem));
    assert_true(replay_file_save("again.tfr", &before, &problem));
    assert_true(replay_file_load("again.tfr", &now, &problem));
    Verdict verdict;
    playback_verify(&now, &verdict);
    assert_true(verdict.valid);
    assert_int_equal(verdict.outcome.hash, before.outcome.hash);
    assert_int_equal(now.claims.date, before.claims.date);
    assert_int_equal(now.claims.real_ms, before.claims.real_ms);
    assert_int_equal(now.claims.pauses, before.claims.pauses);
    assert_int_equal(now.claims.speed, before.claims.speed);
    assert_int_equal(now.claims.assists, before.claims.assists);
    replay_free(&before);
    replay_free(&now);
}

static void replays_play_the_same_when_saved_again(void **state) {
    (void)state;
    static const char *const FOLDERS[] = {"replays", "replays/recent"};
    for (size_t folder = 0; folder < 2; folder++) {
        FileList list = released_files(FOLDERS[folder], ".tfr", folder == 0 ? 7 : 2);
        for (size_t i = 0; i < list.count; i++) {
            assert_replay_survives(path_of(DATA, FOLDERS[folder], list.names[i]).text);
        }
        free(list.names);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(settings_keep_every_value_and_binding),
        SCRATCH_TEST(presets_keep_their_names_and_codes),
        SCRATCH_TEST(records_and_scores_survive_a_new_run),
        SCRATCH_TEST(replays_play_the_same_when_saved_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
