#include "sim/board.h"

Row board_lit(const Game *game, int64_t y) {
    if (!rules_bit(&game->rules, BIT_DARKNESS)) {
        return UINT64_MAX;
    }
    int64_t radius = game->tuning.torch_radius;
    Row lit = 0;
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        Point centre = actor_nearest(&player->actor);
        int64_t dy = y - centre.y;
        if ((!player->alive && game->status == STATUS_PLAYING) || dy > radius || dy < -radius) {
            continue;
        }
        int64_t half = radius;
        while (half * half + dy * dy > radius * (radius + 1)) {
            half--;
        }
        int left = (int)(centre.x - half);
        lit |= row_span((int)(centre.x + half) + 1) & ~row_span(left < 0 ? 0 : left);
    }
    return lit;
}
