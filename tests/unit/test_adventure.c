#include "adventure/adventure.h"
#include "analysis/survey.h"
#include "sim/presets.h"
#include "support/unit.h"

enum { ALL_CONTENTS = UINT8_MAX & ~ROOM_DOORS };

/* Every generator, mirrored or not, under each guard, at widths from 2 to 14. */
static MazeSpec varied_spec(int seed) {
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.seed = (uint64_t)seed;
    rules.algo = (Algo)(seed % ALGO_COUNT);
    rules.width = 2 + seed % 13;
    rules_set_bit(&rules, BIT_MIRROR, seed / ALGO_COUNT % 2 == 0);
    rules_set_guard(&rules, (GuardLevel)(seed / ALGO_COUNT / 2 % GUARD_COUNT));
    if (rules_check(&rules) != NULL) {
        rules.width = 8;
    }
    return rules_maze_spec(&rules);
}

TEST(doors_keep_solvability_and_loops) {
    int blocked = 0;
    for (int seed = 0; seed < 2000; seed++) {
        MazeSpec spec = varied_spec(seed);
        int rows = 1 + seed % 71;
        Tiles tiles;
        Analysis analysis = {0};
        Rooms rooms = {0};
        Survey survey = {0};
        assert_true(tiles_generate(&tiles, &spec, rows) && analysis_run(&analysis, &tiles));
        assert_true(world_as_table(&spec, rows, &rooms) && survey_run(&survey, &rooms));
        assert_int_equal(survey.figures.solvable, analysis.verdict.solvable);
        assert_int_equal(survey.figures.loops, analysis.verdict.loops);
        assert_int_equal(survey.figures.dead_ends, analysis.verdict.dead_ends);
        assert_int_equal(survey.shortest_moves, analysis.route_length);
        assert_int_equal(survey.one_way_doors, 0);
        assert_int_not_equal(survey.entrance, ROOM_NONE);
        blocked += !survey.figures.solvable;
        survey_free(&survey);
        rooms_free(&rooms);
        analysis_free(&analysis);
        tiles_free(&tiles);
    }
    assert_true(blocked > 50);
}

/* Returns whether the hint was to spend a make-break. */
static bool follow_hint(Adventure *adventure) {
    Attempt attempt = ATTEMPT_GO;
    Door door = NORTH;
    unsigned met = 0;
    assert_true(adventure_hint(adventure, &attempt, &door));
    assert_true(attempt == ATTEMPT_GO ? adventure_move(adventure, door, &met)
                                      : adventure_spend(adventure, attempt, door) <= SPEND_FREE);
    assert_int_equal(adventure->lives, ADVENTURE_LIVES);
    assert_true(adventure->moves < 100000);
    return attempt != ATTEMPT_GO;
}

TEST(hints_win_generated_worlds_unharmed) {
    int spent = 0;
    for (int seed = 0; seed < 2000; seed++) {
        MazeSpec spec = varied_spec(seed);
        Adventure adventure;
        assert_true(adventure_generate(&adventure, &spec, 1 + seed % 97, ALL_CONTENTS));
        while (adventure.status == ADVENTURE_ON) {
            bool spends = follow_hint(&adventure);
            assert_false(spends && spec.guard != GUARD_OFF);
            spent += spends;
        }
        assert_int_equal(adventure.status, ADVENTURE_WON);
        adventure_free(&adventure);
    }
    assert_true(spent > 100);
}

TEST(hazards_lie_only_in_dead_ends) {
    unsigned met = 0;
    for (int seed = 0; seed < 500; seed++) {
        MazeSpec spec = varied_spec(seed);
        Adventure adventure;
        Tiles tiles;
        Analysis analysis;
        assert_true(adventure_generate(&adventure, &spec, 40, ALL_CONTENTS));
        assert_true(tiles_generate(&tiles, &spec, 40));
        assert_true(analysis_run(&analysis, &tiles));
        const Rooms *rooms = &adventure.rooms;
        for (int room = 0; room < rooms_count(rooms); room++) {
            int64_t at =
                tiles_at(&tiles, ROW_SIDE_WALL + room % rooms->columns, room / rooms->columns);
            assert_true((rooms->cells[room] & ROOM_HAZARDS) == 0 || plane_has(analysis.filled, at));
            met |= rooms->cells[room];
        }
        analysis_free(&analysis);
        tiles_free(&tiles);
        adventure_free(&adventure);
    }
    assert_int_equal(met, UINT8_MAX);
}

TEST(an_endless_world_is_the_maze_that_play_shows) {
    for (int seed = 0; seed < 36; seed++) {
        MazeSpec spec = varied_spec(seed);
        Adventure adventure;
        Tiles tiles;
        assert_true(adventure_generate(&adventure, &spec, WORLD_ENDLESS, ALL_CONTENTS));
        assert_true(tiles_generate(&tiles, &spec, 1000));
        for (int spent = 0; adventure.deepest < 1000;) {
            spent += follow_hint(&adventure);
            int x = ROW_SIDE_WALL + adventure.room % adventure.rooms.columns;
            int64_t y = adventure.top + adventure.room / adventure.rooms.columns;
            assert_true(spent > 0 || tiles_is_floor(&tiles, x, y));
            assert_true(spent == 0 || spec.guard == GUARD_OFF);
        }
        assert_true(adventure.top > 0 && adventure.rooms.rows < 1000);
        tiles_free(&tiles);
        adventure_free(&adventure);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(doors_keep_solvability_and_loops),
        cmocka_unit_test(hints_win_generated_worlds_unharmed),
        cmocka_unit_test(hazards_lie_only_in_dead_ends),
        cmocka_unit_test(an_endless_world_is_the_maze_that_play_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
