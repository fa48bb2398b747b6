/* Records and high scores as JSON; docs/formats.md has the keys. */
#ifndef TOMBFALL_STORE_RECORD_JSON_H
#define TOMBFALL_STORE_RECORD_JSON_H

#include "store/record.h"

#include <jansson.h>

enum { RECORD_FORMAT = 1, RECORD_MAX_BYTES = 256 << 10 };

/* The number of attempts is left out, since it is kept in a file of its own. */
json_t *record_json(const Record *record);
json_t *record_json_scores(const Rules *rules, const HighScores *scores);

json_t *record_json_ticks(const int64_t *ticks, int count);

/* On failure these leave their result alone. */
bool record_json_parse(const char *bytes, size_t size, Record *record, Problem *problem);
bool record_json_parse_scores(const char *bytes, size_t size, HighScores *scores, Problem *problem);

#endif
