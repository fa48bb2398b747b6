#include "proof/choices.h"

#include "maze/table.h"

/* Goes back to the last random cell that came out as floor, and makes it wall. */
static bool turn_last_coin(Choices *choices) {
    Draft *draft = &choices->draft;
    Cells untried = choices->coins & ~draft_walls(draft);
    if (untried == 0) {
        return false;
    }
    do {
        draft->x--;
    } while (draft->x > 0 && !row_has(untried, draft->x));
    draft->row &= row_bit(draft->x + 2) - 1;
    *draft = draft_write(*draft, true);
    choices->coins &= row_bit(draft->x) - 1;
    return true;
}

bool choices_next(Choices *choices, const MazeSpec *spec, Cells *walls) {
    Draft *draft = &choices->draft;
    if (!turn_last_coin(choices)) {
        if (++choices->edge_case >= draft_edge_cases(spec->edges)) {
            return false;
        }
        *draft = draft_start(spec, choices->above, choices->edge_case);
        choices->coins = 0;
    }
    while (draft->x < spec->width) {
        TableEntry entry = table_get(spec->table, draft_entry(draft));
        choices->coins |= entry == ENTRY_RANDOM ? row_bit(draft->x) : 0;
        *draft = draft_write(*draft, entry == ENTRY_WALL);
    }
    *walls = draft_walls(draft);
    return true;
}
