/* The result of `rank`, as text, CSV, JSON or HTML on standard output.
 *
 * Names, paths and reasons come from strangers. In every format they stay text: none can end a line
 * or a field, start a spreadsheet formula, or open a tag. */
#ifndef TOMBFALL_CLI_RACE_REPORT_H
#define TOMBFALL_CLI_RACE_REPORT_H

#include "cli/replay_paths.h"
#include "replay/ranking.h"

typedef enum { RACE_TEXT, RACE_CSV, RACE_JSON, RACE_HTML, RACE_FORMAT_COUNT } RaceFormat;

extern const char *const RACE_FORMAT_NAMES[RACE_FORMAT_COUNT + 1]; /* ends with NULL */

typedef struct {
    const Rules *rules; /* NULL if no file could be read */
    size_t count;
    const ReplayPath *paths;
    const Entrant *entrants; /* one for each path */
    const size_t *order;     /* from ranking_order */
} Race;

void race_report_print(const Race *race, RaceFormat format);

#endif
