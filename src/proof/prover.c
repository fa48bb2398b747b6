#include "proof/prover.h"

const char *const PROPERTY_KEYS[PROPERTY_COUNT] = {"always_solvable", "never_loops", "never_seals",
                                                   "always_perfect"};

const char *const PROPERTY_LABELS[PROPERTY_COUNT] = {"Always solvable", "Never loops",
                                                     "Never seals", "Always perfect"};
const char *const ANSWER_NAMES[] = {"undecided", "yes", "no"};

static const unsigned BROKEN_BY[PROPERTY_COUNT] = {
    [PROPERTY_SOLVABLE] = FAULT_BLOCKED,
    [PROPERTY_NO_LOOPS] = FAULT_LOOP,
    [PROPERTY_NO_SEALS] = FAULT_SEALED,
    [PROPERTY_PERFECT] = FAULT_BLOCKED | FAULT_LOOP | FAULT_SEALED | FAULT_TWO_WAYS,
};

/* Turns a row's floor cells into its wall cells, or the reverse. */
static Cells invert(const Prover *prover, Cells cells) {
    return ~cells & row_span(prover->spec.width);
}

/* A maze that has one fault is still followed, since it may go on to show another. */
static void visit(Prover *prover, const Frontier *frontier, int32_t parent, unsigned faults) {
    bool open = false;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        Finding *finding = &prover->findings[i];
        if (finding->answer == ANSWER_UNDECIDED && (faults & BROKEN_BY[i]) != 0) {
            *finding = (Finding){ANSWER_NO, parent, invert(prover, frontier->floor)};
        }
        open |= finding->answer == ANSWER_UNDECIDED;
    }
    bool full = frontier_set_add(&prover->states, frontier, parent) == FRONTIER_NO_ROOM;
    prover->done = full || !open;
}

void prover_start(Prover *prover, const MazeSpec *spec, int32_t state_limit) {
    *prover = (Prover){.spec = *spec,
                       .states = frontier_set_empty(state_limit),
                       .choices = choices_under(spec->first_row)};
    Frontier first;
    unsigned faults = frontier_start(&first, invert(prover, spec->first_row));
    visit(prover, &first, -1, faults);
}

void prover_free(Prover *prover) {
    frontier_set_free(&prover->states);
}

static void next_state(Prover *prover) {
    if (++prover->current < prover->states.count) {
        Cells floor = prover->states.nodes[prover->current].frontier.floor;
        prover->choices = choices_under(invert(prover, floor));
        return;
    }
    prover->done = true;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        if (prover->findings[i].answer == ANSWER_UNDECIDED) {
            prover->findings[i].answer = ANSWER_YES;
        }
    }
}

bool prover_run(Prover *prover, int64_t rows) {
    int64_t row_limit = (int64_t)prover->states.limit * PROVER_ROWS_PER_STATE;
    while (!prover->done && rows > 0) {
        Cells walls;
        if (!choices_next(&prover->choices, &prover->spec, &walls)) {
            next_state(prover);
            continue;
        }
        Frontier frontier = prover->states.nodes[prover->current].frontier;
        unsigned faults = frontier_advance(&frontier, invert(prover, walls));
        visit(prover, &frontier, prover->current, faults);
        prover->done |= ++prover->rows_tried > row_limit;
        rows--;
    }
    return prover->done;
}

int32_t prover_witness_rows(const Prover *prover, Property property) {
    const Finding *finding = &prover->findings[property];
    if (finding->answer != ANSWER_NO) {
        return 0;
    }
    int32_t rows = 1;
    for (int32_t i = finding->parent; i >= 0; i = prover->states.nodes[i].parent) {
        rows++;
    }
    return rows;
}

void prover_witness(const Prover *prover, Property property, Cells *walls) {
    const Finding *finding = &prover->findings[property];
    int32_t y = prover_witness_rows(prover, property);
    if (y == 0) {
        return;
    }
    walls[--y] = finding->walls;
    for (int32_t i = finding->parent; i >= 0; i = prover->states.nodes[i].parent) {
        walls[--y] = invert(prover, prover->states.nodes[i].frontier.floor);
    }
}
