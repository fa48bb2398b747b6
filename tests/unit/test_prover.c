#include "support/unit.h"

#include "analysis/analysis.h"
#include "maze/table.h"
#include "proof/completion.h"
#include "proof/prover.h"

enum { TABLES = 1000, MAX_WIDTH = 5, MAX_ROWS = 256, BRUTE_ROWS = 24, BRUTE_MAZES = 600 };

static MazeSpec spec_1982(Edges edges, int width) {
    return (MazeSpec){.table = ENTOMBED_TABLE_1982, .edges = edges, .width = width};
}

static Prover proved(const MazeSpec *spec, int32_t limit) {
    Prover prover;
    prover_start(&prover, spec, limit);
    assert_true(prover_run(&prover, INT64_MAX));
    return prover;
}

/* Bit r is set if the real generator writes row r under `above` for some fall of the coins. */
static uint64_t rows_under(const MazeSpec *spec, Cells above) {
    uint64_t rows = 0;
    for (uint64_t coins = 0; coins < row_bit(spec->width + 2); coins++) {
        uint64_t edges = coins >> spec->width << ENTOMBED_COIN_C;
        rows |= row_bit((int)entombed_row(spec, above, coins | edges, NULL));
    }
    return rows;
}

/* A bit for each property that the analysis of the whole maze denies. */
static unsigned failures(int width, const Cells *walls, int rows) {
    Tiles tiles = tiles_empty(width);
    for (int y = 0; y < rows; y++) {
        assert_true(tiles_add_row(&tiles, walls[y]));
    }
    Analysis analysis;
    assert_true(analysis_run(&analysis, &tiles));
    Figures verdict = analysis.verdict;
    analysis_free(&analysis);
    tiles_free(&tiles);
    return (unsigned)!verdict.solvable << PROPERTY_SOLVABLE |
           (unsigned)(verdict.loops > 0) << PROPERTY_NO_LOOPS |
           (unsigned)(verdict.sealed_cells > 0) << PROPERTY_NO_SEALS |
           (unsigned)!verdict.perfect << PROPERTY_PERFECT;
}

typedef struct {
    int width;
    uint64_t under[1 << MAX_WIDTH];
    Cells walls[BRUTE_ROWS];
    int mazes;
    unsigned failed;
} Brute;

/* Analyses every maze of exactly `length` rows that starts with the `rows` written so far. */
static void try_all(Brute *brute, int rows, int length) {
    if (rows == length) {
        brute->mazes++;
        brute->failed |= failures(brute->width, brute->walls, rows);
        return;
    }
    for (uint64_t next = brute->under[brute->walls[rows - 1]]; next != 0; next &= next - 1) {
        brute->walls[rows] = (Cells)row_first(next);
        try_all(brute, rows + 1, length);
    }
}

static void check_witness(const Prover *prover, const Brute *brute, Property property) {
    Cells walls[MAX_ROWS];
    int rows = prover_witness_rows(prover, property);
    assert_in_range(rows, 1, MAX_ROWS);
    prover_witness(prover, property, walls);
    assert_int_equal(walls[0], prover->spec.first_row);
    for (int y = 1; y < rows; y++) {
        assert_true(row_has(brute->under[walls[y - 1]], (int)walls[y]));
    }
    assert_true(row_has(failures(brute->width, walls, rows), (int)property));
}

/* A table drawn at random nearly always fails at once, so half are perfect ones, most of them with
 * an entry changed. */
static MazeSpec any_spec(Random *random, Completion *completion) {
    MazeSpec spec = {.width = ROW_MIN_WIDTH + random_below(random, MAX_WIDTH - 1)};
    spec.edges = (Edges)random_below(random, EDGES_COUNT);
    spec.first_row = (Cells)random_below(random, (int)row_span(spec.width));
    for (int i = 0; i < TABLE_ENTRIES; i++) {
        table_set(&spec.table, i, (TableEntry)(random_below(random, 5) % ENTRY_KINDS));
    }
    uint32_t used;
    if (random_below(random, 2) == 0 &&
        completion_find(completion, &spec, 0, 0, 5000, random, &used)) {
        int index = row_nth(used, random_below(random, row_count(used)));
        table_set(&spec.table, index, (TableEntry)random_below(random, ENTRY_KINDS));
    }
    return spec;
}

TEST(verdicts_and_witness_lengths_agree_with_brute_force) {
    Random random = {1};
    Completion completion;
    completion_start(&completion);
    int holds[PROPERTY_COUNT] = {0};
    for (int i = 0; i < TABLES; i++) {
        MazeSpec spec = any_spec(&random, &completion);
        Prover prover = proved(&spec, PROVER_DEFAULT_STATES);
        Brute brute = {.width = spec.width, .walls = {spec.first_row}};
        for (Cells above = 0; above <= row_span(spec.width); above++) {
            brute.under[above] = rows_under(&spec, above);
        }
        for (int length = 1; length <= BRUTE_ROWS && brute.mazes < BRUTE_MAZES; length++) {
            try_all(&brute, 1, length);
            for (Property property = 0; property < PROPERTY_COUNT; property++) {
                int rows = prover_witness_rows(&prover, property);
                assert_int_equal(row_has(brute.failed, (int)property), rows > 0 && rows <= length);
            }
        }
        for (Property property = 0; property < PROPERTY_COUNT; property++) {
            if (prover.findings[property].answer == ANSWER_YES) {
                holds[property]++;
            } else {
                check_witness(&prover, &brute, property);
            }
        }
        prover_free(&prover);
    }
    completion_free(&completion);
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        assert_in_range(holds[property], TABLES / 20, TABLES - TABLES / 20);
    }
}

TEST(choices_are_the_rows_that_the_generator_can_write) {
    Random random = {2};
    Completion completion;
    completion_start(&completion);
    for (int i = 0; i < TABLES; i++) {
        MazeSpec spec = any_spec(&random, &completion);
        Cells above = random_next(&random) & row_span(spec.width);
        Choices choices = choices_under(above);
        uint64_t rows = 0;
        for (Cells walls; choices_next(&choices, &spec, &walls);) {
            rows |= row_bit((int)walls);
        }
        assert_int_equal(rows, rows_under(&spec, above));
    }
    completion_free(&completion);
}

/* Wide rows have the nested sets that small widths are too narrow for. */
TEST(frontiers_see_what_the_analysis_sees_at_any_width) {
    Random random = {3};
    for (int i = 0; i < 600; i++) {
        int width = ROW_MIN_WIDTH + i % (ROW_MAX_WIDTH - 1);
        Cells walls[12];
        Frontier frontier;
        unsigned lasting = 0;
        for (int y = 0; y < 12; y++) {
            uint64_t coins = random_next(&random);
            coins &= i % 2 == 0 ? random_next(&random) : UINT64_MAX;
            walls[y] = y % 2 == 0 ? coins | 0xaaaaaaaaaaaaaaaaU : coins & 0xaaaaaaaaaaaaaaaaU;
            Cells floor = ~walls[y] & row_span(width);
            unsigned faults =
                y == 0 ? frontier_start(&frontier, floor) : frontier_advance(&frontier, floor);
            lasting |= faults & ~(unsigned)FAULT_TWO_WAYS;
            unsigned failed = failures(width, walls, y + 1);
            assert_int_equal(row_has(failed, PROPERTY_SOLVABLE), (lasting & FAULT_BLOCKED) != 0);
            assert_int_equal(row_has(failed, PROPERTY_NO_LOOPS), (lasting & FAULT_LOOP) != 0);
            assert_int_equal(row_has(failed, PROPERTY_NO_SEALS), (lasting & FAULT_SEALED) != 0);
            assert_int_equal(row_has(failed, PROPERTY_PERFECT), (lasting | faults) != 0);
        }
    }
}

TEST(the_difficulty_bit_decides_whether_the_1982_table_blocks) {
    for (int width = 4; width <= 10; width++) {
        for (Edges edges = EDGES_HARD; edges <= EDGES_EASY; edges++) {
            MazeSpec spec = spec_1982(edges, width);
            Prover prover = proved(&spec, PROVER_DEFAULT_STATES);
            assert_int_equal(prover.findings[PROPERTY_SOLVABLE].answer,
                             edges == EDGES_EASY ? ANSWER_YES : ANSWER_NO);
            prover_free(&prover);
        }
    }
}

/* The argument in docs/mazes.md, which holds at any width and under any row. */
TEST(with_easy_edges_every_run_of_floor_goes_on_down) {
    for (int width = ROW_MIN_WIDTH; width <= 10; width++) {
        MazeSpec spec = spec_1982(EDGES_EASY, width);
        for (Cells floor = 0; floor <= row_span(width); floor++) {
            Choices choices = choices_under(~floor & row_span(width));
            for (Cells walls; choices_next(&choices, &spec, &walls);) {
                assert_int_equal(row_spread(~walls, floor), floor);
            }
        }
    }
}

TEST(the_limit_leaves_a_verdict_undecided_and_keeps_the_faults_found) {
    MazeSpec spec = spec_1982(EDGES_EASY, 8);
    Prover whole = proved(&spec, PROVER_DEFAULT_STATES);
    Prover exact = proved(&spec, whole.states.count);
    Prover cut = proved(&spec, whole.states.count - 1);
    assert_int_equal(exact.findings[PROPERTY_SOLVABLE].answer, ANSWER_YES);
    assert_int_equal(cut.findings[PROPERTY_SOLVABLE].answer, ANSWER_UNDECIDED);
    assert_int_equal(cut.findings[PROPERTY_NO_LOOPS].answer, ANSWER_NO);
    prover_free(&whole);
    prover_free(&exact);
    prover_free(&cut);
}

TEST(slices_give_the_same_result) {
    MazeSpec spec = spec_1982(EDGES_EASY, 7);
    Prover whole = proved(&spec, PROVER_DEFAULT_STATES);
    Prover sliced;
    prover_start(&sliced, &spec, PROVER_DEFAULT_STATES);
    for (int64_t tried = 1; !prover_run(&sliced, 1); tried++) {
        assert_int_equal(sliced.rows_tried, tried);
    }
    assert_int_equal(sliced.states.count, whole.states.count);
    for (Property property = 0; property < PROPERTY_COUNT; property++) {
        assert_int_equal(sliced.findings[property].answer, whole.findings[property].answer);
        assert_int_equal(sliced.findings[property].walls, whole.findings[property].walls);
    }
    prover_free(&whole);
    prover_free(&sliced);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(verdicts_and_witness_lengths_agree_with_brute_force),
        cmocka_unit_test(choices_are_the_rows_that_the_generator_can_write),
        cmocka_unit_test(frontiers_see_what_the_analysis_sees_at_any_width),
        cmocka_unit_test(the_difficulty_bit_decides_whether_the_1982_table_blocks),
        cmocka_unit_test(with_easy_edges_every_run_of_floor_goes_on_down),
        cmocka_unit_test(the_limit_leaves_a_verdict_undecided_and_keeps_the_faults_found),
        cmocka_unit_test(slices_give_the_same_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
