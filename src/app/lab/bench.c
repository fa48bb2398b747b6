#include "app/lab/bench.h"

#include "sim/presets.h"

#include <stdio.h>

static const float ROWS_PER_SECOND = 3;

/* The sample starts this far down the preview, so that its first row is seen. */
enum { LEAD_ROWS = 3 };

static void sample(Bench *bench) {
    MazeSpec spec = rules_maze_spec(bench_rules(bench));
    spec.guard = bench->view == VIEW_GUARDED ? spec.guard : GUARD_OFF;
    preview_sample(&bench->sample, &spec);
}

static bool same_proof(const MazeSpec *a, const MazeSpec *b) {
    return a->table.wall == b->table.wall && a->table.random == b->table.random &&
           a->edges == b->edges && a->width == b->width && a->first_row == b->first_row;
}

static void prove_a_slice(Bench *bench) {
    prover_run(&bench->prover, BENCH_SLICE_ROWS);
    preview_witness(&bench->witness, &bench->prover, bench_witnessed(bench));
}

static void follow_rules(Bench *bench) {
    MazeSpec spec = rules_maze_spec(bench_rules(bench));
    if (spec.first_row != bench->prover.spec.first_row) {
        bench->top = -LEAD_ROWS;
    }
    if (!same_proof(&spec, &bench->prover.spec)) {
        prover_free(&bench->prover);
        prover_start(&bench->prover, &spec, BENCH_MAX_STATES);
        prove_a_slice(bench);
    }
    sample(bench);
}

void bench_start(Bench *bench, const Rules *rules) {
    history_start(&bench->history, *rules);
    bench->view = VIEW_GUARDED;
    bench->top = -LEAD_ROWS;
    follow_rules(bench);
}

void bench_free(Bench *bench) {
    prover_free(&bench->prover);
}

bool bench_set_rules(Bench *bench, Rules rules) {
    bool changed = history_add(&bench->history, rules);
    follow_rules(bench);
    return changed;
}

bool bench_undo(Bench *bench, int step) {
    bool changed = history_move(&bench->history, step);
    follow_rules(bench);
    return changed;
}

void bench_name(Bench *bench, const char *name) {
    snprintf(bench->name, sizeof bench->name, "%s", name);
    bench->named = *bench_rules(bench);
}

const char *bench_preset_name(const Bench *bench) {
    Rules rules = *bench_rules(bench);
    rules.seed = bench->named.seed;
    if (bench->name[0] != '\0' && rules_equal(&rules, &bench->named)) {
        return bench->name;
    }
    return PRESET_NAMES[preset_of(&rules)];
}

void bench_show(Bench *bench, View view) {
    bench->view = view;
    sample(bench);
}

void bench_show_witness(Bench *bench, Property property) {
    bench->property = property;
    preview_witness(&bench->witness, &bench->prover, bench_witnessed(bench));
    bench_show(bench, VIEW_WITNESS);
}

Property bench_witnessed(const Bench *bench) {
    const Finding *findings = bench->prover.findings;
    for (Property i = 0; findings[bench->property].answer != ANSWER_NO && i < PROPERTY_COUNT; i++) {
        if (findings[i].answer == ANSWER_NO) {
            return i;
        }
    }
    return bench->property;
}

void bench_update(Bench *bench, Nanos elapsed) {
    if (!bench->paused && bench->view != VIEW_WITNESS) {
        bench->top += ROWS_PER_SECOND * (float)elapsed / (float)SECOND;
        bench->top = bench->top < PREVIEW_ROWS - 10 ? bench->top : -LEAD_ROWS;
    }
    if (!bench->prover.done) {
        prove_a_slice(bench);
    }
}
