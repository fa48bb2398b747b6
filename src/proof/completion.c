#include "proof/completion.h"

#include "maze/table.h"

void completion_start(Completion *completion) {
    completion->states = frontier_set_empty(COMPLETION_MAX_STATES);
}

void completion_free(Completion *completion) {
    frontier_set_free(&completion->states);
}

static bool put_aside(Completion *completion, WaitingRow row) {
    if (completion->waiting_count == COMPLETION_MAX_WAITING) {
        return false;
    }
    completion->waiting[completion->waiting_count++] = row;
    return true;
}

/* Whether the last two cells and the two above them are all floor. That square is a loop, however
 * the row goes on. */
static bool ends_in_square(const Draft *draft) {
    return draft->x >= 2 && ((draft->row >> draft->x | draft->above >> (draft->x - 1)) & 3) == 0;
}

/* Writes the rest of a row in every way that the decided entries allow, and returns false if one
 * has a fault. It recurses once for each coin, so never deeper than the width. */
static bool finish_row(Completion *completion, Draft draft, int32_t state) {
    const MazeSpec *spec = &completion->spec;
    if (--completion->effort < 0) {
        return false;
    }
    while (!ends_in_square(&draft) && draft.x < spec->width) {
        int index = draft_entry(&draft);
        if (!row_has(completion->decided, index)) {
            return put_aside(completion, (WaitingRow){draft, state, index});
        }
        TableEntry entry = table_get(spec->table, index);
        if (entry == ENTRY_RANDOM && !finish_row(completion, draft_write(draft, false), state)) {
            return false;
        }
        draft = draft_write(draft, entry != ENTRY_FLOOR);
    }
    Frontier frontier = completion->states.nodes[state].frontier;
    return !ends_in_square(&draft) &&
           frontier_advance(&frontier, ~draft_walls(&draft) & row_span(spec->width)) == 0 &&
           frontier_set_add(&completion->states, &frontier, state) != FRONTIER_NO_ROOM;
}

/* Tries the rows under each state from `state` on, including the states that this adds. */
static bool explore(Completion *completion, int32_t state) {
    const MazeSpec *spec = &completion->spec;
    for (; state < completion->states.count; state++) {
        Cells above = ~completion->states.nodes[state].frontier.floor & row_span(spec->width);
        for (int edge_case = 0; edge_case < draft_edge_cases(spec->edges); edge_case++) {
            if (!finish_row(completion, draft_start(spec, above, edge_case), state)) {
                return false;
            }
        }
    }
    return true;
}

/* Decides table entries until no row from `oldest` on is waiting. It recurses once for each
 * entry. */
static bool decide(Completion *completion, int oldest) {
    int waiting = completion->waiting_count;
    while (oldest < waiting && row_has(completion->decided, completion->waiting[oldest].entry)) {
        oldest++;
    }
    if (oldest == waiting) {
        return true;
    }
    int index = completion->waiting[oldest].entry;
    int32_t states = completion->states.count;
    int first = row_has(completion->hinted, index) ? (int)table_get(completion->hint, index)
                                                   : random_below(completion->random, ENTRY_KINDS);
    int stride = 1 + random_below(completion->random, ENTRY_KINDS - 1);
    completion->decided |= 1U << index;
    for (int turn = 0; turn < ENTRY_KINDS && completion->effort > 0; turn++) {
        table_set(&completion->spec.table, index,
                  (TableEntry)((first + turn * stride) % ENTRY_KINDS));
        bool sound = true;
        for (int i = oldest; sound && i < waiting; i++) {
            WaitingRow row = completion->waiting[i];
            sound = row.entry != index || finish_row(completion, row.draft, row.state);
        }
        if (sound && explore(completion, states) && decide(completion, oldest)) {
            return true;
        }
        completion->waiting_count = waiting;
        frontier_set_rewind(&completion->states, states);
    }
    completion->decided &= ~(1U << index);
    return false;
}

bool completion_find(Completion *completion, MazeSpec *spec, uint32_t fixed, uint32_t hinted,
                     int64_t effort, Random *random, uint32_t *used) {
    completion->spec = *spec;
    completion->decided = fixed;
    completion->hint = spec->table;
    completion->hinted = hinted;
    completion->random = random;
    completion->effort = effort;
    completion->waiting_count = 0;
    frontier_set_rewind(&completion->states, 0);

    Frontier first;
    if (frontier_start(&first, ~spec->first_row & row_span(spec->width)) != 0 ||
        frontier_set_add(&completion->states, &first, -1) != FRONTIER_NEW ||
        !explore(completion, 0) || !decide(completion, 0)) {
        return false;
    }
    *used = completion->decided;
    spec->table.wall = completion->spec.table.wall | ~*used;
    spec->table.random = completion->spec.table.random & *used;
    return true;
}
