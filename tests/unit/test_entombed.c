/* The 1982 generator is faithful. */
#include "support/unit.h"

#include "maze/maze.h"
#include "proof/table_text.h"
#include "sim/presets.h"
#include "support/promises.h"

static MazeSpec unguarded(uint64_t seed) {
    Rules rules = preset_rules(PRESET_1982);
    rules.seed = seed;
    return rules_maze_spec(&rules);
}

static Cells cells(const char *text) {
    Cells walls = 0;
    int width = 0;
    Problem problem;
    assert_true(first_row_parse(text, &walls, &width, &problem));
    return walls;
}

TEST(the_table_is_the_published_one) {
    char text[TABLE_TEXT_SIZE];
    table_write(unguarded(0).table, text);
    assert_string_equal(text, "111R00RR1111R000111R0000R01RR000");
}

TEST(each_kind_of_edge_shows_the_table_its_own_neighbours) {
    static const struct {
        Edges edges;
        bool coin;
        int first, last; /* the entries for a row of two cells under floor, in octal: ab, cde */
    } CASES[] = {{EDGES_HARD, false, 020, 000},
                 {EDGES_HARD, true, 024, 001},
                 {EDGES_EASY, false, 030, 021},
                 {EDGES_EASY, true, 034, 021},
                 {EDGES_SOLID, false, 034, 021}};
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        MazeSpec spec = {.width = 2, .edges = CASES[i].edges};
        uint32_t uses[TABLE_ENTRIES] = {0};
        entombed_row(&spec, 0, CASES[i].coin ? UINT64_MAX : 0, uses);
        assert_int_equal(uses[CASES[i].first], 1);
        assert_int_equal(uses[CASES[i].last], 1);
    }
}

TEST(the_first_fix_up_needs_eleven_rows_of_shaft) {
    Cells above[ENTOMBED_HISTORY];
    for (int i = 0; i < ENTOMBED_HISTORY; i++) {
        above[i] = cells(".#......");
    }
    assert_int_equal(entombed_fix_up(cells("...#.##."), above, 8), 0);
    assert_int_equal(entombed_fix_up(cells("#..#.##."), above, 8), cells("#..#.##."));
    above[9] = cells("....#...");
    assert_int_equal(entombed_fix_up(cells("...#.##."), above, 8), cells("...#.##."));
}

TEST(the_second_fix_up_compares_seven_centres_with_the_ninth_last) {
    Cells above[ENTOMBED_HISTORY] = {0};
    for (int i = 0; i < 6; i++) {
        above[i] = cells("#......#");
    }
    Cells row = cells("#.#.#..#");
    assert_int_equal(entombed_fix_up(row, above, 8), row);
    above[7] = cells(".......#");
    assert_int_equal(entombed_fix_up(row, above, 8), cells("#.#....."));
    above[5] = cells("#...#...");
    assert_int_equal(entombed_fix_up(row, above, 8), row);
}

TEST(editing_an_unused_entry_changes_nothing) {
    MazeSpec spec = unguarded(5);
    uint32_t uses[TABLE_ENTRIES] = {0};
    Cells before = entombed_row(&spec, cells("#.##..#."), 0x5a, uses);
    for (int entry = 0; entry < TABLE_ENTRIES; entry++) {
        if (uses[entry] == 0) {
            spec.table.wall &= ~(1U << entry);
            spec.table.random |= 1U << entry;
        }
    }
    assert_int_equal(entombed_row(&spec, cells("#.##..#."), 0x5a, NULL), before);
}

/* Rows that can be reached from the start, with all the time in the world. */
static int rows_until_blocked(const MazeSpec *spec, int rows) {
    Printout maze = printout_make(spec, rows);
    for (int y = 0; y < rows; y++) {
        maze.enters[y] = 0;
    }
    int blocked = printout_path_broken_at(&maze, 0);
    printout_free(&maze);
    return blocked < 0 ? rows : blocked;
}

TEST(ten_thousand_seeds_give_the_known_figures) {
    enum { SEEDS = 10000, ROWS = 400 };
    int blocked_at[ROWS + 1] = {0};
    int64_t walls = 0;
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        MazeSpec spec = unguarded(seed);
        blocked_at[rows_until_blocked(&spec, ROWS)]++;
        Maze maze;
        maze_start(&maze, &spec);
        for (int y = 1; y < ROWS; y++) {
            walls += row_count(maze_advance(&maze)->cells);
        }
    }
    double mean = 0;
    int median = 0;
    int within_100 = 0;
    for (int rows = 0, seeds = 0; rows <= ROWS; rows++) {
        median = seeds < SEEDS / 2 ? rows : median;
        seeds += blocked_at[rows];
        within_100 = rows <= 100 ? seeds : within_100;
        mean += (double)rows * blocked_at[rows] / SEEDS;
    }
    double wall = 100.0 * (double)walls / (8.0 * SEEDS * (ROWS - 1));
    print_message("wall %.1f%%, blocked after mean %.1f, median %d, within 100 rows %.1f%%\n", wall,
                  mean, median, 100.0 * within_100 / SEEDS);
    assert_true(wall > 47 && wall < 49);
    assert_true(mean > 32 && mean < 36);
    assert_in_range(median, 25, 29);
    assert_in_range(within_100, SEEDS * 97 / 100, SEEDS * 99 / 100);
}

TEST(easy_edges_never_block) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        MazeSpec spec = unguarded(seed);
        spec.edges = EDGES_EASY;
        assert_int_equal(rows_until_blocked(&spec, 500), 500);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_table_is_the_published_one),
        cmocka_unit_test(each_kind_of_edge_shows_the_table_its_own_neighbours),
        cmocka_unit_test(the_first_fix_up_needs_eleven_rows_of_shaft),
        cmocka_unit_test(the_second_fix_up_compares_seven_centres_with_the_ninth_last),
        cmocka_unit_test(editing_an_unused_entry_changes_nothing),
        cmocka_unit_test(ten_thousand_seeds_give_the_known_figures),
        cmocka_unit_test(easy_edges_never_block),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
