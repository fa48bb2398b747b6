#include "pilot/route/history.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_ROOM = 4096 };

static bool make_room(History *history) {
    if (history->count + 1 < history->room) {
        return true;
    }
    int32_t room = history->room > 0 ? 2 * history->room : FIRST_ROOM;
    HistoryEntry *entries = realloc(history->entries, (size_t)room * sizeof *entries);
    if (entries != NULL) {
        history->entries = entries;
        history->room = room;
    }
    return entries != NULL;
}

bool history_extend(History *history, Past before, const Holds *holds, Past *past) {
    if (history->first_free != HISTORY_START) {
        *past = history->first_free;
        history->first_free = history->entries[*past].before;
    } else if (make_room(history)) {
        *past = ++history->count;
    } else {
        return false;
    }
    history->entries[*past] = (HistoryEntry){before, 1, *holds};
    if (before != HISTORY_START) {
        history->entries[before].users++;
    }
    return true;
}

void history_release(History *history, Past past) {
    while (past != HISTORY_START && --history->entries[past].users == 0) {
        Past before = history->entries[past].before;
        history->entries[past].before = history->first_free;
        history->first_free = past;
        past = before;
    }
}

void history_write(const History *history, Past past, Input *inputs, int64_t ticks) {
    for (; past != HISTORY_START; past = history->entries[past].before) {
        const Holds *holds = &history->entries[past].holds;
        for (int i = holds->count - 1; i >= 0; i--) {
            ticks -= holds->ticks[i];
            memset(inputs + ticks, holds->inputs[i], holds->ticks[i]);
        }
    }
}

void history_free(History *history) {
    free(history->entries);
    *history = (History){0};
}
