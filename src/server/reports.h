/* What the server tells the public, as JSON. The API sends it as it is, and the pages lay it out.
 *
 * So this is the one place that must keep an open race's code to itself. Each function reads the
 * call's operand, and returns NULL after refusing the call. docs/server-api.md has the keys. */
#ifndef TOMBFALL_SERVER_REPORTS_H
#define TOMBFALL_SERVER_REPORTS_H

#include "server/call.h"

typedef json_t *Report(Call *call);

/* Today's dailies, the boards that were played last, and the races. */
json_t *report_overview(Call *call);

json_t *report_board(Call *call);
json_t *report_race(Call *call);
json_t *report_player(Call *call);

#endif
