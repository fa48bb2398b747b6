#include "support/unit.h"

#include "analysis/analysis.h"
#include "maze/binary_tree.h"
#include "maze/tenprint.h"
#include "sim/presets.h"
#include "support/promises.h"

static MazeSpec spec_of(Algo algo, int width, uint64_t seed) {
    Rules rules = preset_rules(PRESET_ARCADE);
    MazeSpec spec = rules_maze_spec(&rules);
    spec.algo = algo;
    spec.width = width;
    spec.seed = seed;
    spec.mirror = false;
    spec.guard = GUARD_OFF;
    return spec;
}

static Figures verdict_of(const MazeSpec *spec, int rows) {
    Tiles tiles;
    Analysis analysis;
    assert_true(tiles_generate(&tiles, spec, rows));
    assert_true(analysis_run(&analysis, &tiles));
    analysis_free(&analysis);
    tiles_free(&tiles);
    return analysis.verdict;
}

static int any_width(int seed) {
    return ROW_MIN_WIDTH + seed % (ROW_MAX_WIDTH - ROW_MIN_WIDTH + 1);
}

TEST(room_mazes_are_perfect_at_every_width_and_length) {
    for (Algo algo = ALGO_BINARY_TREE; algo <= ALGO_ELLER; algo++) {
        for (int seed = 0; seed < 1000; seed++) {
            MazeSpec usual = spec_of(algo, 8, (uint64_t)seed);
            assert_true(verdict_of(&usual, 10 * binary_tree_chamber_rows(8)).interesting);
            MazeSpec spec = spec_of(algo, any_width(seed), (uint64_t)seed);
            assert_true(verdict_of(&spec, 2 * binary_tree_chamber_rows(spec.width)).perfect);
            assert_true(verdict_of(&spec, 1 + seed % 70).perfect);
        }
    }
}

TEST(mirrored_halves_join_now_and_then) {
    for (Algo algo = ALGO_TENPRINT; algo <= ALGO_ELLER; algo++) {
        MazeSpec spec = spec_of(algo, 8, 1);
        spec.mirror = true;
        Maze maze;
        maze_start(&maze, &spec);
        int joins = 0;
        for (int y = 0; y < 1000; y++) {
            joins += !row_has(maze_row(&maze, y)->cells, spec.width - 1);
        }
        assert_in_range(joins, 100, 750);
    }
}

TEST(binary_trees_have_their_halls) {
    enum { WIDTH = 21, HALL = 10 };
    MazeSpec spec = spec_of(ALGO_BINARY_TREE, WIDTH, 5);
    int chamber = binary_tree_chamber_rows(WIDTH);
    assert_int_equal(binary_tree_floor(&spec, 0, 1), row_span(WIDTH));
    for (int y = 0; y < 3 * chamber; y++) {
        assert_true(row_has(binary_tree_floor(&spec, 0, y), 0));
        Cells floor = binary_tree_quadrants_floor(&spec, 0, y);
        assert_int_equal(row_has(floor, HALL), y % chamber != 0);
        assert_true(y % chamber != 0 || row_count(floor) == 1);
        assert_true(y % chamber != chamber / 2 || floor == row_span(WIDTH));
    }
}

TEST(tenprint_has_loops_and_pockets_and_can_block) {
    MazeSpec spec = spec_of(ALGO_TENPRINT, 20, 1);
    Figures verdict = verdict_of(&spec, 300);
    assert_true(verdict.loops > 0 && verdict.sealed_cells > 0 && !verdict.solvable);
}

TEST(every_stroke_of_tenprint_meets_the_next) {
    MazeSpec spec = spec_of(ALGO_TENPRINT, 14, 2);
    int met = 0;
    for (int y = 0; y < 60; y++) {
        for (int x = ROW_SIDE_WALL; x < ROW_SIDE_WALL + spec.width - 1; x++) {
            bool falls = (tenprint_strokes(&spec, x, y) & TENPRINT_DOWN_RIGHT) != 0;
            bool rises = (tenprint_strokes(&spec, x, y + 1) & TENPRINT_UP_RIGHT) != 0;
            assert_int_equal(falls,
                             (tenprint_strokes(&spec, x + 1, y + 1) & TENPRINT_UP_LEFT) != 0);
            assert_int_equal(rises, (tenprint_strokes(&spec, x + 1, y) & TENPRINT_DOWN_LEFT) != 0);
            met += falls + rises;
        }
    }
    assert_in_range(met, 240, 280); /* one for each row of each square */
}

TEST(the_guard_keeps_its_promises_for_every_generator) {
    for (Algo algo = 0; algo < ALGO_COUNT; algo++) {
        for (int seed = 0; seed < 120; seed++) {
            MazeSpec spec = spec_of(algo, seed < 60 ? 8 : any_width(seed), (uint64_t)seed);
            spec.mirror = seed % 4 < 2 && row_columns(spec.width, true) <= ROW_MAX_COLUMNS;
            spec.guard = seed % 2 == 0 ? GUARD_PATH : GUARD_FAIR;
            spec.pace.first_ticks = spec.pace.fastest_ticks;
            assert_true(promises_kept(&spec, spec.guard, 400));
        }
    }
}

TEST(the_tour_takes_the_next_generator_at_each_zone) {
    MazeSpec spec = spec_of(ALGO_TOUR, 8, 3);
    int zone = spec.pace.zone_rows;
    for (int i = 0; i < 12; i++) {
        assert_int_equal(generator_algo_at(&spec, i * zone), i % ALGO_TOUR);
        assert_int_equal(generator_algo_at(&spec, i * zone + zone - 1), i % ALGO_TOUR);
    }
    Maze maze;
    maze_start(&maze, &spec);
    assert_int_equal(~maze_row(&maze, zone + 1)->cells & 0xff, tenprint_floor(&spec, zone + 1));
    assert_int_equal(maze_row(&maze, 2 * zone + 1)->cells & 0x7f, 0); /* the tree's top hall */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(room_mazes_are_perfect_at_every_width_and_length),
        cmocka_unit_test(mirrored_halves_join_now_and_then),
        cmocka_unit_test(binary_trees_have_their_halls),
        cmocka_unit_test(tenprint_has_loops_and_pockets_and_can_block),
        cmocka_unit_test(every_stroke_of_tenprint_meets_the_next),
        cmocka_unit_test(the_guard_keeps_its_promises_for_every_generator),
        cmocka_unit_test(the_tour_takes_the_next_generator_at_each_zone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
