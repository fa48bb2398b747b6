#include "support/runs.h"

#include "sim/presets.h"

#include <string.h>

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

static void stage_cell(Game *game, char letter, Point cell) {
    static const char ENEMIES[] = "ZWHz";
    const char *enemy = strchr(ENEMIES, letter);
    if (enemy != NULL) {
        EnemyKind kind = (EnemyKind)((enemy - ENEMIES) % ENEMY_KIND_COUNT);
        game->enemies[game->enemy_count++] =
            (Enemy){.actor = {cell, DIR_LEFT, 0, game->tuning.enemies[kind].step_ticks},
                    .kind = kind,
                    .phase = letter == 'z' ? ENEMY_BURIED : ENEMY_AWAKE,
                    .phase_ends = letter == 'z' ? 0 : game->tuning.awake_ticks_max,
                    .home = cell.y};
    } else if (letter == '$' || letter == '+') {
        game->pickups[game->pickup_count++] =
            (Pickup){{cell, DIR_RIGHT, 0, game->tuning.supply_step_ticks},
                     letter == '$' ? PICKUP_TREASURE : PICKUP_MAKE_BREAKS};
    } else if (letter == '@') {
        game->players[0].actor.cell = cell;
        game->players[1].actor.cell = board_mirror(game, cell);
        game->depth = cell.y;
    }
}

void run_staged(Game *game, Party party, const char *const *rows) {
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.party = party;
    rules.table = (Table){0};
    rules.bits = 1U << BIT_MIRROR | 1U << BIT_MAKE_BREAKS;
    game_start(game, &rules);
    game->pickup_count = 0;
    game->supply_due = INT64_MAX;
    run_draw(game, rows);
}

void run_draw(Game *game, const char *const *rows) {
    int width = game->rules.width;
    for (int y = 0; rows[y] != NULL; y++) {
        Cells walls = 0;
        for (int x = 0; x < width; x++) {
            walls |= rows[y][x] == '#' ? row_bit(x) : 0;
            stage_cell(game, rows[y][x], (Point){ROW_SIDE_WALL + x, y});
        }
        game->maze.ring[y].walls = row_build(walls, width, true);
    }
}
