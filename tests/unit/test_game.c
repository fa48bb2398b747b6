/* The view, enemies, pickups, score, deaths and the ends of a game. */
#include "support/unit.h"

#include "sim/presets.h"
#include "support/runs.h"

enum { STEP = 12 };

static Game game;
static const Player *const player = &game.players[0];

static int64_t run_until(Input input, EventType type) {
    for (int i = 0; i < 100000; i++) {
        if (run_hold(&game, input, 1, type) > 0) {
            return game.tick;
        }
    }
    fail();
    return 0;
}

static void start(Preset preset, uint64_t seed, Mode mode, int64_t distance) {
    Rules rules = preset_rules(preset);
    rules.seed = seed;
    rules.mode = mode;
    rules.distance = distance;
    game_start(&game, &rules);
}

TEST(seeds_are_numbers_or_hashed_text) {
    assert_int_equal(rules_seed_from_text("0"), 0);
    assert_int_equal(rules_seed_from_text("007"), 7);
    assert_int_equal(rules_seed_from_text("18446744073709551615"), UINT64_MAX);
    const char *texts[] = {"18446744073709551616", "-1", "+1", " 1", "1 ", "0x1", "a", "A"};
    for (int i = 0; i < 8; i++) {
        assert_in_range(rules_seed_from_text(texts[i]), UINT32_MAX, UINT64_MAX - 1);
        assert_int_not_equal(rules_seed_from_text(texts[i]),
                             rules_seed_from_text(texts[(i + 1) % 8]));
    }
}

TEST(rows_enter_and_leave_exactly_when_the_maze_says) {
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        start(preset, 1, MODE_ENDLESS, 0);
        const Pace *pace = &game.maze.spec.pace;
        Maze maze = game.maze;
        for (int64_t tick = 1; game.scroll.top < 1500; tick++) {
            int64_t top = game.scroll.top;
            scroll_tick(&game.scroll, pace);
            if (game.scroll.top != top) {
                assert_int_equal(maze_row(&maze, top + 1 + pace->push_row)->times.enters, tick);
                assert_true(top < 0 || maze_row(&maze, top)->times.leaves == tick);
            }
        }
        assert_true(2 * game.scroll.row_ticks >= 3 * pace->walker_ticks);
    }
}

TEST(standing_still_costs_a_life_at_the_tick_that_the_row_leaves) {
    STAGE(&game, "@.......");
    int64_t leaves = maze_row(&game.maze, 0)->times.leaves;
    assert_int_equal(run_until(0, EVENT_DEATH), leaves);
    assert_int_equal(player->cause, CAUSE_CRUSHED);
    assert_int_equal(run_until(0, EVENT_RESPAWN), leaves + game.tuning.death_ticks);
    assert_int_equal(player->lives, 2);
    assert_int_equal(game.scroll.top, -game.tuning.respawn_row);

    run_until(0, EVENT_GAME_OVER);
    uint64_t hash = game_hash(&game);
    run_hold(&game, INPUT_DOWN, 100, EVENT_STEP);
    assert_int_equal(game_hash(&game), hash);
    assert_int_equal(player->deaths, 3);
}

TEST(pushing_moves_the_view_and_raises_the_multiplier_which_a_stall_drains) {
    STAGE(&game, "@.......");
    assert_int_equal(run_hold(&game, INPUT_DOWN, 100 * STEP, EVENT_SPLIT), 1);
    assert_true(game.pushing);
    assert_int_equal(game.scroll.top, 100 - game.tuning.pace.push_row);
    assert_int_equal(game.scroll.row_ticks, scroll_row_ticks(&game.maze.spec.pace, 84));
    int multiplier = game_multiplier(&game);
    assert_true(multiplier > 3);
    assert_true(game.score > 200 * game.tuning.row_points);

    run_hold(&game, 0, game.tuning.stall_ticks, EVENT_STEP);
    assert_int_equal(game_multiplier(&game), multiplier);
    run_hold(&game, 0, 600, EVENT_STEP);
    assert_true(game_multiplier(&game) < multiplier);
}

TEST(in_coop_the_trailing_player_limits_the_push) {
    const char *const rows[] = {"@.......", NULL};
    run_staged(&game, PARTY_COOP, rows);
    run_hold(&game, INPUT_DOWN, 25 * STEP, EVENT_STEP);
    assert_true(game.scroll.top < 0);
    assert_true(player->actor.cell.y < game.scroll.top + VIEW_ROWS);

    run_staged(&game, PARTY_VERSUS, rows);
    assert_int_equal(run_hold(&game, INPUT_DOWN, 25 * STEP, EVENT_DEATH), 1);
    run_until(INPUT_DOWN, EVENT_FINISH);
    assert_int_equal(game.winner, 0);
}

TEST(a_dead_heat_has_no_winner) {
    run_staged(&game, PARTY_VERSUS, (const char *const[]){"@.......", NULL});
    game.rules.mode = MODE_SPRINT;
    game.rules.distance = 3;
    Events events;
    for (int i = 0; i < 3 * STEP; i++) {
        game_step(&game, (Input[]){INPUT_DOWN, INPUT_DOWN}, &events);
    }
    assert_int_equal(game.status, STATUS_FINISHED);
    assert_int_equal(game.winner, -1);
}

TEST(pickups_give_points_and_make_breaks_up_to_the_limit) {
    STAGE(&game, "@$+.+..#", "########");
    assert_int_equal(run_hold(&game, INPUT_RIGHT, 3 * STEP, EVENT_TREASURE), 1);
    assert_int_equal(game.score, game.tuning.treasure_points);
    assert_int_equal(player->make_breaks, 4);
    run_hold(&game, INPUT_RIGHT, 4 * STEP, EVENT_SUPPLY);
    assert_int_equal(player->make_breaks, 6);
}

TEST(actors_that_meet_head_on_collide_at_any_phase) {
    for (int delay = 0; delay < 24; delay++) {
        STAGE(&game, "@.....H#", "########");
        run_hold(&game, 0, delay, EVENT_DEATH);
        assert_int_equal(run_hold(&game, INPUT_RIGHT, 6 * STEP, EVENT_DEATH), 1);
        assert_int_equal(player->cause, CAUSE_HUNTER);
    }
}

TEST(a_wraith_drifts_through_walls_and_a_zombie_does_not) {
    STAGE(&game, "@##Z####", "########");
    assert_int_equal(run_hold(&game, 0, 400, EVENT_DEATH), 0);
    STAGE(&game, "@##W####", "########");
    assert_int_equal(run_hold(&game, 0, 200, EVENT_DEATH), 1);
    assert_int_equal(player->cause, CAUSE_WRAITH);
}

TEST(a_hunter_finds_its_way_round) {
    STAGE(&game, "@#H.....", ".#.#####", "...#####", "########");
    assert_in_range(run_until(0, EVENT_DEATH), 5 * 24, 6 * 24);
}

TEST(building_on_an_enemy_entombs_it) {
    STAGE(&game, "@Z######", "########");
    run_hold(&game, INPUT_FIRE | INPUT_RIGHT, 1, EVENT_ENTOMB);
    assert_int_equal(run_hold(&game, 0, 1, EVENT_ENTOMB), 1);
    assert_int_equal(game.enemy_count, 0);
    assert_int_equal(game.score, game.tuning.enemies[ENEMY_ZOMBIE].points);
}

TEST(a_spawn_beside_a_player_is_delayed_and_then_announced) {
    STAGE(&game, "..@.z###", "########");
    assert_int_equal(run_hold(&game, 0, 30, EVENT_RISE), 0);
    run_hold(&game, INPUT_LEFT, 1, EVENT_RISE);
    int64_t announced = run_until(0, EVENT_RISE);
    assert_int_equal(game.enemies[0].actor.cell.x, ROW_SIDE_WALL + 4);
    while (game.enemies[0].phase != ENEMY_AWAKE) {
        run_hold(&game, 0, 1, EVENT_RISE);
    }
    assert_int_equal(game.tick - announced, game.tuning.rising_ticks);
}

TEST(enemies_lie_still_under_the_ceiling_and_behind_the_player) {
    STAGE(&game, "@#Z#####", "########");
    game.enemies[0].phase_ends = INT64_MAX;
    run_until(0, EVENT_SINK);
    assert_int_equal(game.scroll.top, 1 - game.tuning.refuge_rows);
    assert_int_equal(run_hold(&game, 0, 300, EVENT_RISE), 0);

    STAGE(&game, "......z.", "@.......");
    assert_int_equal(run_hold(&game, 0, 200, EVENT_RISE), 0);
}

TEST(an_enemy_that_holds_the_player_up_stays_down) {
    STAGE(&game, "@###z###", "########");
    assert_int_equal(run_hold(&game, 0, 100, EVENT_RISE), 1);
    for (int tick = 0; tick < 1000; tick++) {
        game.scroll = scroll_at(&game.maze.spec.pace, -game.tuning.pace.start_row);
        assert_int_equal(run_hold(&game, 0, 1, EVENT_RISE), 0);
    }
    assert_int_equal(game.enemies[0].phase, ENEMY_BURIED);
}

TEST(a_player_reappears_out_of_a_dead_end_with_built_walls_cleared) {
    STAGE(&game, "........", ".######.", ".######.", ".######.", ".######.", ".######.", ".######.",
          ".######.", "@######.", "#######.");
    run_hold(&game, INPUT_FIRE | INPUT_UP, 1, EVENT_BUILD);
    assert_int_equal(run_hold(&game, 0, 1, EVENT_BUILD), 2);
    run_until(0, EVENT_RESPAWN);
    assert_true(board_is_floor(&game, (Point){ROW_SIDE_WALL, 7}));
    assert_true(point_equal(player->actor.cell, (Point){ROW_SIDE_WALL + 7, 8}));
    assert_true(player->protected_until > game.tick);
    assert_int_equal(player->make_breaks, 0);
}

TEST(with_no_way_down_the_player_gets_a_make_break) {
    STAGE(&game, "@.......", "########");
    game.players[0].make_breaks = 0;
    run_until(0, EVENT_RESPAWN);
    assert_int_equal(player->make_breaks, 1);
}

TEST(an_attack_ends_at_three_minutes_and_practice_never_does) {
    start(PRESET_ARCADE, 3, MODE_ATTACK, 0);
    game.players[0].lives = 1000;
    assert_int_equal(run_until(0, EVENT_FINISH), 180 * TICKS_PER_SECOND);

    start(PRESET_ARCADE, 3, MODE_PRACTICE, 600);
    assert_in_range(game.depth, 590, 600);
    assert_true(run_hold(&game, 0, 10000, EVENT_DEATH) > 3);
    assert_false(game_ended(&game));
}

TEST(practice_finds_a_place_to_stand_in_solid_rock) {
    Rules rules = preset_rules(PRESET_1982);
    rules.mode = MODE_PRACTICE;
    rules.distance = 300;
    rules.table = (Table){.wall = UINT32_MAX};
    rules_set_bit(&rules, BIT_FIXUPS, false);
    game_start(&game, &rules);
    assert_int_equal(game.depth, 300);
    assert_true(board_is_floor(&game, player->actor.cell));
}

TEST(darkness_lights_a_disc_around_the_player) {
    STAGE(&game, ".......@");
    assert_int_equal(board_lit(&game, 9), UINT64_MAX);
    rules_set_bit(&game.rules, BIT_DARKNESS, true);
    assert_int_equal(board_lit(&game, 0), row_span(13) << 3);
    assert_int_equal(board_lit(&game, 6), row_span(5) << 7);
    assert_int_equal(board_lit(&game, 7), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seeds_are_numbers_or_hashed_text),
        cmocka_unit_test(rows_enter_and_leave_exactly_when_the_maze_says),
        cmocka_unit_test(standing_still_costs_a_life_at_the_tick_that_the_row_leaves),
        cmocka_unit_test(pushing_moves_the_view_and_raises_the_multiplier_which_a_stall_drains),
        cmocka_unit_test(in_coop_the_trailing_player_limits_the_push),
        cmocka_unit_test(a_dead_heat_has_no_winner),
        cmocka_unit_test(pickups_give_points_and_make_breaks_up_to_the_limit),
        cmocka_unit_test(actors_that_meet_head_on_collide_at_any_phase),
        cmocka_unit_test(a_wraith_drifts_through_walls_and_a_zombie_does_not),
        cmocka_unit_test(a_hunter_finds_its_way_round),
        cmocka_unit_test(building_on_an_enemy_entombs_it),
        cmocka_unit_test(a_spawn_beside_a_player_is_delayed_and_then_announced),
        cmocka_unit_test(enemies_lie_still_under_the_ceiling_and_behind_the_player),
        cmocka_unit_test(an_enemy_that_holds_the_player_up_stays_down),
        cmocka_unit_test(a_player_reappears_out_of_a_dead_end_with_built_walls_cleared),
        cmocka_unit_test(with_no_way_down_the_player_gets_a_make_break),
        cmocka_unit_test(an_attack_ends_at_three_minutes_and_practice_never_does),
        cmocka_unit_test(practice_finds_a_place_to_stand_in_solid_rock),
        cmocka_unit_test(darkness_lights_a_disc_around_the_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
