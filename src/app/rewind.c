#include "app/rewind.h"

void rewind_note(Rewind *past, const Game *game) {
    int64_t number = game->tick / REWIND_STEP;
    if (game->tick % REWIND_STEP != 0) {
        return;
    }
    past->states[number % REWIND_STATES] = *game;
    if (number == 0) {
        past->oldest = 0;
    } else if (number - past->oldest == REWIND_STATES) {
        past->oldest++;
    }
}

bool rewind_back(const Rewind *past, Game *game) {
    if (game->tick <= past->oldest * REWIND_STEP) {
        return false;
    }
    *game = past->states[(game->tick - 1) / REWIND_STEP % REWIND_STATES];
    return true;
}
