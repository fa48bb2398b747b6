/* All that the Lab knows: the rules, the proof under way, and what the preview shows.
 *
 * A change of rules makes a new sample at once, which takes about a millisecond. The proof starts
 * again only if the table, the edges, the width or the first row changed, and runs a slice a frame.
 */
#ifndef TOMBFALL_APP_LAB_BENCH_H
#define TOMBFALL_APP_LAB_BENCH_H

#include "app/lab/edits.h"
#include "app/lab/preview.h"
#include "format/shelf.h"
#include "platform/clock.h"

enum { BENCH_MAX_STATES = 250000, BENCH_SLICE_ROWS = 10000 };

typedef struct {
    History history;
    Prover prover;
    Preview sample; /* raw or guarded */
    Preview witness;
    View view;
    Property property; /* whose witness is shown, if it has failed */
    Control focus;
    float top; /* the sample's row at the top of the preview */
    bool paused;
    char name[SHELF_NAME_SIZE]; /* under which `named` was last saved or loaded */
    Rules named;
} Bench;

/* The bench must be zeroed. */
void bench_start(Bench *bench, const Rules *rules);
void bench_free(Bench *bench);

static inline const Rules *bench_rules(const Bench *bench) {
    return history_now(&bench->history);
}

/* Whether the generator reads the table. */
static inline bool bench_uses_table(const Bench *bench) {
    return bench_rules(bench)->algo == ALGO_ENTOMBED || bench_rules(bench)->algo == ALGO_TOUR;
}

/* These two return whether anything changed. A step of -1 undoes, and 1 redoes. */
bool bench_set_rules(Bench *bench, Rules rules);
bool bench_undo(Bench *bench, int step);

/* Notes that the rules now on the bench are saved under that name. */
void bench_name(Bench *bench, const char *name);

/* The saved or built-in preset that the rules are, whatever their seed; or NULL. */
const char *bench_preset_name(const Bench *bench);

void bench_show(Bench *bench, View view);
void bench_show_witness(Bench *bench, Property property);

/* The property whose witness is on show: `property`, or else the first that has failed. */
Property bench_witnessed(const Bench *bench);

/* Scrolls the preview, and takes the proof one slice further. */
void bench_update(Bench *bench, Nanos elapsed);

#endif
