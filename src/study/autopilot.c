#include "study/autopilot.h"

#include "sim/distances.h"

void autopilot_start(Autopilot *pilot, const Game *game, int player, AutopilotStyle style) {
    (void)game;
    *pilot = (Autopilot){.style = style, .player = player};
}

Input autopilot_input(Autopilot *pilot, const Game *game) {
    const Player *player = &game->players[pilot->player];
    if (player->actor.progress > 0) {
        return player->held;
    }
    int64_t bottom = game->scroll.top + VIEW_ROWS - 1;
    Distances distances;
    distances_begin(&distances, game, game->scroll.top, bottom);
    distances_add_goals(&distances, bottom, UINT64_MAX);
    distances_search(&distances, DISTANCE_NONE - 1);
    int here = distances_at(&distances, player->actor.cell);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        if (distances_at(&distances, point_step(player->actor.cell, dir, 1)) < here) {
            return (Input)(1U << dir);
        }
    }
    return 0;
}
