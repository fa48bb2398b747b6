#include "support/runs.h"

int run_hold(Game *game, Input input, int ticks, EventType counted) {
    int count = 0;
    for (; ticks > 0; ticks--) {
        Events events;
        game_step(game, (Input[MAX_PLAYERS]){input}, &events);
        for (int i = 0; i < events.count; i++) {
            count += events.list[i].type == counted;
        }
    }
    return count;
}
