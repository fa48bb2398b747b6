#include "golden.h"

#include "replay/code.h"
#include "replay/playback.h"
#include "replay/replay_bytes.h"
#include "sim/names.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SHOWN_ROWS = 16, DIGESTED_ROWS = 5000, LINE_SIZE = 4096, MOST_BYTES = 1 << 16 };

void golden_write_entry(FILE *out, Rules rules, const char *seed) {
    char code[CODE_SIZE];
    rules.seed = rules_seed_from_text(seed);
    code_write(&rules, code);
    fprintf(out, "code %s seed %s\n", code, seed);
    fprintf(out, "  number %" PRIu64 ", %s, guard %s\n", rules.seed, ALGO_NAMES[rules.algo],
            GUARD_NAMES[rules_guard(&rules)]);
    MazeSpec spec = rules_maze_spec(&rules);
    Maze maze;
    maze_start(&maze, &spec);
    uint64_t digest = 0;
    for (int y = 0; y < DIGESTED_ROWS; y++) {
        const MazeRow *row = maze_row(&maze, y);
        digest = random_fold(random_fold(digest, row->walls), (uint64_t)row->times.leaves);
        if (y < SHOWN_ROWS) {
            char cells[ROW_MAX_COLUMNS + 1];
            row_text(row->walls, maze.columns, cells);
            fprintf(out, "  %s\n", cells);
        }
    }
    fprintf(out, "  %d rows and their times: %016" PRIx64 "\n", DIGESTED_ROWS, digest);
}

/* Writes every entry again, from its first line. */
static bool remake_catalogue(FILE *kept, FILE *made, Problem *problem) {
    char line[LINE_SIZE];
    while (fgets(line, sizeof line, kept) != NULL) {
        char code[CODE_SIZE];
        char seed[100];
        Rules rules;
        if (sscanf(line, "code %71s seed %99[^\n]", code, seed) == 2) {
            if (!code_parse(code, strlen(code), &rules, problem)) {
                return false;
            }
            golden_write_entry(made, rules, seed);
        }
    }
    return ftell(made) > 0 || problem_set(problem, "the catalogue is empty");
}

static bool same_lines(FILE *kept, FILE *made, Problem *problem) {
    rewind(kept);
    rewind(made);
    for (int number = 1;; number++) {
        char old[LINE_SIZE] = "";
        char new[LINE_SIZE] = "";
        int ended = (fgets(old, sizeof old, kept) == NULL) + (fgets(new, sizeof new, made) == NULL);
        if (ended == 2) {
            return true;
        }
        if (strcmp(old, new) != 0) {
            return problem_set(problem, "line %d of the catalogue was %s and is now %s", number,
                               old, new);
        }
    }
}

static bool check_catalogue(const char *folder, Problem *problem) {
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s/" GOLDEN_CATALOGUE, folder);
    FILE *kept = fopen(path, "r");
    if (kept == NULL) {
        return problem_set(problem, "cannot read %s", path);
    }
    FILE *made = tmpfile();
    bool ok = made != NULL || problem_set(problem, "cannot make a temporary file");
    if (ok) {
        ok = remake_catalogue(kept, made, problem) && same_lines(kept, made, problem);
        fclose(made);
    }
    fclose(kept);
    return ok;
}

static bool check_replay(const char *path, FILE *report, Problem *problem) {
    uint8_t bytes[MOST_BYTES];
    FILE *stream = fopen(path, "rb");
    if (stream == NULL) {
        return problem_set(problem, "cannot read %s", path);
    }
    size_t size = fread(bytes, 1, sizeof bytes, stream);
    fclose(stream);
    Replay replay;
    Verdict verdict;
    if (!replay_decode(bytes, size, &replay, problem)) {
        return problem_set(problem, "%s: %s", path, problem->text);
    }
    playback_verify(&replay, &verdict);
    replay_free(&replay);
    fprintf(report, "%016" PRIx64 " %6" PRId64 " ticks  %s\n", verdict.outcome.hash,
            verdict.outcome.ticks, strrchr(path, '/') + 1);
    return verdict.valid || problem_set(problem, "%s: %s", path, verdict.reason.text);
}

static int is_replay(const struct dirent *entry) {
    return strstr(entry->d_name, REPLAY_EXTENSION) != NULL;
}

bool golden_check(const char *folder, FILE *report, Problem *problem) {
    char path[LINE_SIZE];
    snprintf(path, sizeof path, "%s/" GOLDEN_REPLAYS, folder);
    struct dirent **entries;
    int count = scandir(path, &entries, is_replay, alphasort);
    bool ok = count > 0 || problem_set(problem, "there are no replays in %s", path);
    for (int i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/" GOLDEN_REPLAYS "/%s", folder, entries[i]->d_name);
        ok = ok && check_replay(path, report, problem);
        free(entries[i]);
    }
    if (count >= 0) {
        free(entries);
    }
    return ok && check_catalogue(folder, problem);
}
