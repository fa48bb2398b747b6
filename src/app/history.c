#include "app/history.h"

void history_note(History *history, const Game *game) {
    int64_t number = game->tick / HISTORY_STEP;
    if (game->tick % HISTORY_STEP != 0) {
        return;
    }
    history->states[number % HISTORY_STATES] = *game;
    if (number == 0) {
        history->oldest = 0;
    } else if (number - history->oldest == HISTORY_STATES) {
        history->oldest++;
    }
}

bool history_rewind(const History *history, Game *game) {
    if (game->tick <= history->oldest * HISTORY_STEP) {
        return false;
    }
    *game = history->states[(game->tick - 1) / HISTORY_STEP % HISTORY_STATES];
    return true;
}
