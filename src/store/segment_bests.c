#include "store/segment_bests.h"

#include "files/files.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define FILE_NAME "segments.json"

enum { FORMAT = 1, MAX_BYTES = 1 << 20 };

typedef struct {
    char path[PATH_SIZE];
    char name[48]; /* of the segment, in the file */
    json_t *bests; /* of the key's day; the caller frees it */
} DayFile;

static bool read_day(const char *folder, const SegmentKey *key, DayFile *file, Problem *problem) {
    snprintf(file->path, sizeof file->path, "%s/" FILE_NAME, folder);
    snprintf(file->name, sizeof file->name, "%016" PRIx64 "-%" PRId64, key->start_hash, key->to);
    file->bests = json_object();
    char *bytes;
    size_t size;
    if (files_missing(file->path)) {
        return true;
    }
    if (!files_read(file->path, MAX_BYTES, &bytes, &size, problem)) {
        return false;
    }
    json_t *root = json_loadb(bytes, size, 0, NULL);
    free(bytes);
    int format = 0;
    const char *day = "";
    json_t *bests = NULL;
    bool ok =
        json_unpack(root, "{si ss so}", "format", &format, "day", &day, "bests", &bests) == 0 &&
        format == FORMAT;
    if (ok && strcmp(day, key->day) == 0) {
        json_object_update(file->bests, bests);
    }
    json_decref(root);
    return ok || problem_set(problem, "cannot read %s, so it is left as it is", file->path);
}

bool segment_bests_load(const char *folder, const SegmentKey *key, int64_t *ticks,
                        Problem *problem) {
    DayFile file;
    bool ok = read_day(folder, key, &file, problem);
    *ticks = json_integer_value(json_object_get(file.bests, file.name));
    *ticks = *ticks > 0 && *ticks <= INT32_MAX ? *ticks : 0;
    json_decref(file.bests);
    return ok;
}

static bool write_day(const DayFile *file, const char *day, Problem *problem) {
    json_t *root = json_pack("{si ss sO}", "format", FORMAT, "day", day, "bests", file->bests);
    char *text = json_dumps(root, JSON_INDENT(1));
    bool ok = text != NULL ? files_save(file->path, text, strlen(text), problem)
                           : problem_set(problem, "there is not enough memory for %s", file->path);
    free(text);
    json_decref(root);
    return ok;
}

bool segment_bests_submit(const char *folder, const SegmentKey *key, int64_t ticks,
                          Problem *problem) {
    FILE *locked = files_lock_folder(folder, problem);
    if (locked == NULL) {
        return false;
    }
    DayFile file;
    bool ok = read_day(folder, key, &file, problem);
    int64_t best = json_integer_value(json_object_get(file.bests, file.name));
    if (ok && (best <= 0 || ticks < best)) {
        json_object_set_new(file.bests, file.name, json_integer(ticks));
        ok = write_day(&file, key->day, problem);
    }
    json_decref(file.bests);
    fclose(locked);
    return ok;
}
