/* The guard keeps its promises, and the maze still looks like 1982. */
#include "support/unit.h"

#include "base/random.h"
#include "maze/maze.h"
#include "sim/presets.h"
#include "support/promises.h"

static const GuardLevel LEVELS[] = {GUARD_PATH, GUARD_FAIR};

static MazeSpec classic(uint64_t seed, GuardLevel level) {
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.seed = seed;
    rules_set_guard(&rules, level);
    return rules_maze_spec(&rules);
}

static MazeSpec hurried(MazeSpec spec) {
    spec.pace.first_ticks = spec.pace.fastest_ticks = spec.pace.walker_ticks + 1;
    return spec;
}

TEST(a_thousand_seeds_keep_the_promises) {
    for (uint64_t seed = 0; seed < 1000; seed++) {
        for (int i = 0; i < 2; i++) {
            MazeSpec spec = classic(seed, LEVELS[i]);
            assert_true(promises_kept(&spec, LEVELS[i], 1000));
        }
    }
}

TEST(a_million_rows_keep_the_promises) {
    for (int i = 0; i < 2; i++) {
        MazeSpec spec = classic(1982, LEVELS[i]);
        assert_true(promises_kept(&spec, LEVELS[i], 1000000));
    }
}

/* All wall, all floor, all random, then tables drawn at random. */
static Table hostile_table(int index) {
    static const Table PLAIN[] = {{UINT32_MAX, 0}, {0, 0}, {0, UINT32_MAX}};
    if (index < 3) {
        return PLAIN[index];
    }
    Random random = {(uint64_t)index};
    Table table = {0};
    for (int entry = 0; entry < TABLE_ENTRIES; entry++) {
        int letter = random_below(&random, 3);
        table.wall |= (uint32_t)(letter == 1) << entry;
        table.random |= (uint32_t)(letter == 2) << entry;
    }
    return table;
}

TEST(hostile_tables_keep_the_promises_at_the_extreme_widths) {
    static const struct {
        int width;
        bool mirror;
    } SHAPES[] = {{2, true}, {2, false}, {30, true}, {60, false}};
    for (int table = 0; table < 203; table++) {
        for (int variant = 0; variant < 8; variant++) {
            MazeSpec spec = classic((uint64_t)table, LEVELS[variant % 2]);
            spec.table = hostile_table(table);
            spec.width = SHAPES[variant / 2].width;
            spec.mirror = SHAPES[variant / 2].mirror;
            spec.edges = (Edges)(table / 3 % EDGES_COUNT);
            spec.fixups = table % 2 == 0;
            assert_true(promises_kept(&spec, spec.guard, 300));
            spec = hurried(spec);
            assert_true(promises_kept(&spec, spec.guard, 300));
        }
    }
}

TEST(the_checker_catches_a_weaker_guard) {
    for (uint64_t seed = 0; seed < 100; seed++) {
        MazeSpec off = classic(seed, GUARD_OFF);
        MazeSpec path = classic(seed, GUARD_PATH);
        assert_false(promises_kept(&off, GUARD_PATH, 1000));
        assert_false(promises_kept(&path, GUARD_FAIR, 1000));
    }
}

TEST(the_time_check_holds_with_a_scroll_barely_slower_than_the_walker) {
    for (uint64_t seed = 0; seed < 200; seed++) {
        MazeSpec relaxed = classic(seed, LEVELS[seed % 2]);
        MazeSpec tight = hurried(relaxed);
        assert_true(promises_kept(&tight, tight.guard, 1000));

        /* It is the time check that does it: the maze of an ordinary speed fails on this clock. */
        Printout maze = printout_make(&relaxed, 1000);
        Printout clock = printout_make(&tight, 1000);
        Printout mixed = clock;
        mixed.cells = maze.cells;
        assert_true(printout_path_broken_at(&mixed, tight.pace.walker_ticks) > 0);
        printout_free(&maze);
        printout_free(&clock);
    }
}

TEST(a_patch_opens_no_more_than_it_must) {
    MazeSpec spec = classic(7, GUARD_FAIR);
    spec.table = hostile_table(0);
    spec.fixups = false;
    Maze maze;
    maze_start(&maze, &spec);
    for (int y = 1; y < 100; y++) {
        const MazeRow *row = maze_advance(&maze);
        assert_int_equal(row->outcome, ROW_PATCHED);
        assert_int_equal(row_count(row->cells), spec.width - 1);
    }
}

static void check_the_look(GuardLevel level, double least_kept) {
    enum { ROWS = 1000000 };
    MazeSpec spec = classic(1, level);
    Maze maze;
    maze_start(&maze, &spec);
    int outcomes[ROW_OUTCOME_COUNT] = {0};
    int open_for[8] = {0};
    int walls = 0;
    int halls = 0;
    int longest_shaft = 0;
    for (int y = 0; y < ROWS; y++) {
        const MazeRow *row = maze_advance(&maze);
        outcomes[row->outcome]++;
        walls += row_count(row->cells);
        halls += row->cells == 0;
        for (int x = 0; x < 8; x++) {
            open_for[x] = row_has(row->cells, x) ? 0 : open_for[x] + 1;
            longest_shaft = open_for[x] > longest_shaft ? open_for[x] : longest_shaft;
        }
    }
    double kept = 100.0 * outcomes[ROW_KEPT] / ROWS;
    double patched = 100.0 * outcomes[ROW_PATCHED] / ROWS;
    double wall = 100.0 * walls / (8.0 * ROWS);
    print_message("%s: kept %.1f%%, patched %.2f%%, all floor %.2f%%, wall %.1f%%, shaft %d\n",
                  level == GUARD_FAIR ? "fair" : "path", kept, patched, 100.0 * halls / ROWS, wall,
                  longest_shaft);
    assert_true(kept >= least_kept);
    assert_true(patched < 2);
    assert_true(halls < ROWS * 4 / 100);
    assert_true(wall >= 44 && wall <= 50);
    assert_true(longest_shaft < 100);
}

TEST(the_guarded_maze_looks_like_1982) {
    check_the_look(GUARD_PATH, 85);
    check_the_look(GUARD_FAIR, 80);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_thousand_seeds_keep_the_promises),
        cmocka_unit_test(a_million_rows_keep_the_promises),
        cmocka_unit_test(hostile_tables_keep_the_promises_at_the_extreme_widths),
        cmocka_unit_test(the_checker_catches_a_weaker_guard),
        cmocka_unit_test(the_time_check_holds_with_a_scroll_barely_slower_than_the_walker),
        cmocka_unit_test(a_patch_opens_no_more_than_it_must),
        cmocka_unit_test(the_guarded_maze_looks_like_1982),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
