#include "sim/game.h"

#include "sim/enemies.h"
#include "sim/pickups.h"
#include "sim/player.h"
#include "sim/respawn.h"
#include "sim/score.h"

/* Generates the rows that come into view, and one more, since a dead end depends on the row below.
 */
static void stock_rows(Game *game) {
    for (; game->stocked <= game->scroll.top + VIEW_ROWS; game->stocked++) {
        while (game->maze.count <= game->stocked + 1) {
            game->edits[maze_slot(game->maze.count)] = 0;
            maze_advance(&game->maze);
        }
        enemies_stock_row(game, game->stocked);
        pickups_stock_row(game, game->stocked);
    }
}

/* Practice: runs the maze on to the starting row, and starts as if after a death there. */
static void skip_to(Game *game, int64_t row) {
    while (game->scroll.top < row - game->tuning.respawn_row) {
        game->scroll = scroll_at(&game->maze.spec.pace, game->scroll.top + 1);
        stock_rows(game);
    }
    while (row_count(~board_walls(game, row)) == 0 && row > maze_oldest(&game->maze)) {
        row--;
    }
    Row floor = ~board_walls(game, row);
    if (floor == 0) { /* solid rock, from an unguarded table: hollow out a place to stand */
        Point cell = {game->maze.start_x, row = game->rules.distance};
        floor = row_bit((int)cell.x) | row_bit((int)board_mirror(game, cell).x);
        game->edits[maze_slot(row)] = floor;
    }
    respawn_near(game, (Point){row_first(floor), row}, 0);
    game->depth = game->players[0].actor.cell.y;
}

void game_start(Game *game, const Rules *rules) {
    const Tuning *tuning = tuning_for_version(rules->version);
    const SupplyTuning *supply = &tuning->supplies[rules_bit(rules, BIT_SCARCE)];
    *game = (Game){.rules = *rules,
                   .tuning = *tuning,
                   .enemy_due = tuning->quiet_rows,
                   .supply_due = supply->gap / 2,
                   .player_count = rules_players(rules),
                   .winner = -1};
    MazeSpec spec = rules_maze_spec(rules);
    maze_start(&game->maze, &spec);
    game->scroll = scroll_at(&spec.pace, -spec.pace.start_row);
    stock_rows(game);
    for (int i = 0; i < game->player_count; i++) {
        game->players[i] =
            (Player){.cause = CAUSE_NONE,
                     .lives = rules_bit(rules, BIT_ONE_LIFE) ? 1 : tuning->lives,
                     .make_breaks = rules_bit(rules, BIT_MAKE_BREAKS) ? supply->start : 0};
    }
    respawn_place_all(game, (Point){game->maze.start_x, 0});
    if (rules->mode == MODE_PRACTICE && rules->distance > 0) {
        skip_to(game, rules->distance);
    }
}

static void move_view(Game *game) {
    const Pace *pace = &game->maze.spec.pace;
    int64_t leader = INT64_MIN;
    int64_t trailer = INT64_MAX;
    for (int i = 0; i < game->player_count; i++) {
        if (game->players[i].alive) {
            int64_t y = actor_position(&game->players[i].actor).y;
            leader = y > leader ? y : leader;
            trailer = y < trailer ? y : trailer;
        }
    }
    int64_t pushed = leader - pace->push_row * CELL_UNITS;
    if (game->rules.party == PARTY_COOP) {
        int64_t limit = trailer - game->tuning.trailing_row * CELL_UNITS;
        pushed = pushed < limit ? pushed : limit;
    }
    scroll_tick(&game->scroll, pace);
    game->pushing = pushed > scroll_position(&game->scroll);
    scroll_push(&game->scroll, pace, pushed);
    stock_rows(game);
}

static void end_game(Game *game, Status status, Events *events) {
    game->status = status;
    events_add(events, (Event){.type = status == STATUS_FINISHED ? EVENT_FINISH : EVENT_GAME_OVER,
                               .player = game->winner < 0 ? 0 : game->winner});
}

static void reach_new_row(Game *game, int index, Events *events) {
    const Tuning *tuning = &game->tuning;
    game->depth++;
    game->depth_at = game->tick;
    score_award(game, tuning->row_points);
    score_add_heat(game, game->pushing ? tuning->push_heat : -tuning->cool_heat, events);
    if (game->depth % tuning->pace.zone_rows == 0) {
        events_add(events, (Event){.type = EVENT_SPLIT,
                                   .player = index,
                                   .cell = game->players[index].actor.cell,
                                   .value = game->depth / tuning->pace.zone_rows});
    }
    if (game->rules.mode == MODE_SPRINT && game->depth == game->rules.distance) {
        const Player *rival = &game->players[1 - index];
        bool dead_heat = rival->alive && rival->actor.cell.y == game->depth;
        game->winner = game->rules.party == PARTY_VERSUS && !dead_heat ? index : -1;
        end_game(game, STATUS_FINISHED, events);
    }
}

static void track_depth(Game *game, Events *events) {
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        if (player->alive && player->actor.cell.y > game->depth) {
            reach_new_row(game, i, events);
        }
    }
    if (game->heat > 0 && game->tick - game->depth_at > game->tuning.stall_ticks) {
        score_add_heat(game, -game->tuning.stall_heat, events);
    }
}

static Cause danger_to(const Game *game, const Player *player) {
    if (actor_nearest(&player->actor).y < game->scroll.top) {
        return CAUSE_CRUSHED;
    }
    return game->tick < player->protected_until ? CAUSE_NONE
                                                : enemies_touching(game, &player->actor);
}

static void lose_life(Game *game, int index, Cause cause, Events *events) {
    Player *player = &game->players[index];
    Point cell = actor_nearest(&player->actor);
    player->alive = false;
    player->cause = cause;
    player->deaths++;
    player->lives -= game->rules.mode != MODE_PRACTICE;
    if (game->status != STATUS_DYING || cell.y < game->died_at.y) {
        game->died_at = cell;
    }
    game->status = STATUS_DYING;
    game->resume_at = game->tick + game->tuning.death_ticks;
    events_add(events,
               (Event){.type = EVENT_DEATH, .player = index, .cell = cell, .kind = (int)cause});
    score_add_heat(game, -game->heat, events);
}

static void check_deaths(Game *game, Events *events) {
    int standing = 0;
    int survivor = -1;
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        Cause cause = player->alive ? danger_to(game, player) : CAUSE_NONE;
        if (cause != CAUSE_NONE) {
            lose_life(game, i, cause, events);
        }
        if (player->lives > 0) {
            standing++;
            survivor = i;
        }
    }
    if (standing == 0) {
        end_game(game, STATUS_OVER, events);
    } else if (standing == 1 && game->rules.party == PARTY_VERSUS) {
        game->winner = survivor;
        end_game(game, STATUS_FINISHED, events);
    }
}

static void play_tick(Game *game, Events *events) {
    for (int i = 0; i < game->player_count; i++) {
        if (game->players[i].alive) {
            player_move(game, i, events);
        }
    }
    move_view(game);
    enemies_step(game, events);
    pickups_step(game, events);
    track_depth(game, events);
    if (!game_ended(game)) {
        check_deaths(game, events);
    }
}

void game_step(Game *game, const Input inputs[MAX_PLAYERS], Events *events) {
    events->count = 0;
    if (game_ended(game)) {
        return;
    }
    game->tick++;
    game->pushing = false;
    for (int i = 0; i < game->player_count; i++) {
        player_read_input(game, i, inputs[i] & INPUT_ALL);
    }
    if (game->status == STATUS_PLAYING) {
        play_tick(game, events);
    } else if (game->tick >= game->resume_at) {
        game->status = STATUS_PLAYING;
        game->depth_at = game->tick;
        respawn_near(game, game->died_at, game->tuning.respawn_setback);
        events_add(events, (Event){.type = EVENT_RESPAWN, .cell = game->players[0].actor.cell});
    }
    if (!game_ended(game) && game->rules.mode == MODE_ATTACK &&
        game->tick >= game->tuning.attack_ticks) {
        end_game(game, STATUS_FINISHED, events);
    }
}

int game_deaths(const Game *game) {
    return game->players[0].deaths + game->players[1].deaths;
}
