/* Moving, aiming and make-breaks. */
#include "support/unit.h"

#include "support/runs.h"

enum { STEP = 12 };

static Game game;

static int hold(Input input, int ticks) {
    return run_hold(&game, input, ticks, EVENT_STEP);
}

/* Columns count from the first generated cell, as in the staged rows. */
static void assert_at(int x, int y) {
    assert_int_equal(game.players[0].actor.progress, 0);
    assert_int_equal(game.players[0].actor.cell.x - ROW_SIDE_WALL, x);
    assert_int_equal(game.players[0].actor.cell.y, y);
}

static bool is_floor(int x, int y) {
    return board_is_floor(&game, (Point){ROW_SIDE_WALL + x, y});
}

static int fire(Input direction, EventType counted) {
    hold(INPUT_FIRE | direction, 3);
    return run_hold(&game, 0, 1, counted);
}

TEST(a_step_takes_step_ticks_and_letting_go_stops) {
    STAGE(&game, "@.......");
    assert_int_equal(hold(INPUT_RIGHT, STEP - 1), 0);
    assert_int_equal(hold(INPUT_RIGHT, 1), 1);
    hold(INPUT_RIGHT, 1);
    hold(0, 5 * STEP);
    assert_at(2, 0);
}

TEST(a_press_of_one_tick_is_one_step) {
    STAGE(&game, "@.......");
    hold(INPUT_RIGHT, 1);
    hold(0, 5 * STEP);
    assert_at(1, 0);
}

TEST(the_newest_direction_wins) {
    STAGE(&game, "@.......");
    hold(INPUT_DOWN, STEP);
    hold(INPUT_DOWN | INPUT_RIGHT, 2 * STEP);
    assert_at(2, 1);
    hold(INPUT_DOWN, STEP);
    assert_at(2, 2);
}

TEST(down_and_a_side_slide_into_the_first_gap) {
    STAGE(&game, "@.......", "####.#.#", "####.#.#");
    hold(INPUT_RIGHT, 1);
    hold(INPUT_RIGHT | INPUT_DOWN, 6 * STEP - 1);
    assert_at(4, 2);

    STAGE(&game, "@.......", "####.#.#", "####.#.#");
    hold(INPUT_DOWN, 30);
    hold(INPUT_RIGHT | INPUT_DOWN, 6 * STEP);
    assert_at(4, 2);
}

TEST(a_tapped_turn_is_remembered_for_a_moment) {
    STAGE(&game, "@.......", "##.#####");
    hold(INPUT_RIGHT, STEP + 2);
    hold(INPUT_RIGHT | INPUT_DOWN, 1);
    hold(INPUT_RIGHT, 2 * STEP - 3);
    assert_at(2, 1);

    STAGE(&game, "@.......", "##.#####");
    hold(INPUT_RIGHT, 4);
    hold(INPUT_RIGHT | INPUT_DOWN, 1);
    hold(INPUT_RIGHT, 3 * STEP - 5);
    assert_at(3, 0);
}

TEST(reversing_is_instant) {
    STAGE(&game, "..@.....");
    hold(INPUT_RIGHT, 4);
    hold(INPUT_LEFT, 4);
    assert_at(2, 0);
}

TEST(opposite_keys_do_not_shake_against_a_wall) {
    STAGE(&game, "..@#....");
    hold(INPUT_LEFT, 2);
    hold(INPUT_LEFT | INPUT_RIGHT, 2);
    assert_int_equal(hold(INPUT_LEFT | INPUT_RIGHT, 5 * STEP), 0);
    assert_at(2, 0);
}

TEST(holding_fire_aims_without_moving_and_releasing_builds_in_both_halves) {
    STAGE(&game, "..@.....");
    hold(INPUT_FIRE | INPUT_RIGHT, 3 * STEP);
    assert_at(2, 0);
    Point target;
    assert_true(game_aim(&game, 0, &target));
    assert_int_equal(target.x, ROW_SIDE_WALL + 3);
    assert_true(is_floor(3, 0));

    assert_int_equal(run_hold(&game, 0, 3 * STEP, EVENT_BUILD), 2);
    assert_false(is_floor(3, 0));
    assert_false(is_floor(12, 0));
    assert_at(2, 0);
    assert_int_equal(game.players[0].make_breaks, 0);
}

TEST(the_player_faces_a_blocked_direction_and_breaks_it) {
    STAGE(&game, "..@.....", "########");
    hold(INPUT_DOWN, 2);
    assert_int_equal(fire(0, EVENT_BREAK), 2);
    assert_true(is_floor(2, 1) && is_floor(13, 1));
}

TEST(fire_released_during_a_step_acts_on_arrival) {
    STAGE(&game, "@.#.....");
    hold(INPUT_RIGHT, 2);
    hold(INPUT_RIGHT | INPUT_FIRE, 2);
    hold(INPUT_RIGHT, 3 * STEP - 4);
    assert_at(3, 0);
}

TEST(a_refused_use_costs_nothing) {
    STAGE(&game, "@.......");
    assert_int_equal(fire(INPUT_LEFT, EVENT_REFUSED), 1); /* the side wall */
    assert_int_equal(fire(INPUT_UP, EVENT_REFUSED), 1);   /* the roof */
    assert_int_equal(game.players[0].make_breaks, 1);

    STAGE(&game, ".......@");
    assert_int_equal(fire(INPUT_RIGHT, EVENT_REFUSED), 1); /* its mirror image is the player */
    assert_int_equal(fire(INPUT_LEFT, EVENT_BUILD), 2);
    assert_int_equal(fire(INPUT_LEFT, EVENT_REFUSED), 1); /* none left */
    assert_int_equal(game.players[0].make_breaks_used, 1);
}

TEST(nothing_is_built_on_the_other_player) {
    run_staged(&game, PARTY_VERSUS, (const char *const[]){"..@.....", NULL});
    game.players[1].actor.cell.x--;
    assert_int_equal(fire(INPUT_RIGHT, EVENT_REFUSED), 1);
}

TEST(edits_do_not_feed_the_generator) {
    Game untouched;
    STAGE(&untouched, "..@.....");
    STAGE(&game, "..@.....");
    game.maze.spec.table = untouched.maze.spec.table = (Table)ENTOMBED_TABLE_1982;
    run_hold(&untouched, 0, 4, EVENT_BUILD);
    assert_int_equal(fire(INPUT_DOWN, EVENT_BUILD), 2);
    for (int y = 0; y < 200; y++) {
        assert_int_equal(maze_row(&game.maze, y)->walls, maze_row(&untouched.maze, y)->walls);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_step_takes_step_ticks_and_letting_go_stops),
        cmocka_unit_test(a_press_of_one_tick_is_one_step),
        cmocka_unit_test(the_newest_direction_wins),
        cmocka_unit_test(down_and_a_side_slide_into_the_first_gap),
        cmocka_unit_test(a_tapped_turn_is_remembered_for_a_moment),
        cmocka_unit_test(reversing_is_instant),
        cmocka_unit_test(opposite_keys_do_not_shake_against_a_wall),
        cmocka_unit_test(holding_fire_aims_without_moving_and_releasing_builds_in_both_halves),
        cmocka_unit_test(the_player_faces_a_blocked_direction_and_breaks_it),
        cmocka_unit_test(fire_released_during_a_step_acts_on_arrival),
        cmocka_unit_test(a_refused_use_costs_nothing),
        cmocka_unit_test(nothing_is_built_on_the_other_player),
        cmocka_unit_test(edits_do_not_feed_the_generator),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
