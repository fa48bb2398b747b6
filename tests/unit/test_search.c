#include "support/unit.h"

#include "analysis/analysis.h"
#include "proof/prover.h"
#include "proof/search.h"
#include "proof/table_text.h"

#include <math.h>

static Rates rates_of(const char *letters, int width, Cells first_row) {
    MazeSpec spec = {.edges = EDGES_SOLID, .width = width, .first_row = first_row};
    Problem problem;
    Rates rates;
    assert_true(table_parse(letters, &spec.table, &problem));
    assert_true(rates_measure(&rates, &spec));
    return rates;
}

TEST(rates_of_pure_chance_are_exact) {
    Rates rates = rates_of("RRRRRRRR RRRRRRRR RRRRRRRR RRRRRRRR", 3, 0);
    assert_true(fabs(rates.random_bits - 3) < 1e-6);
    /* Half are floor; one neighbour of three is 3/8 at each side, and one of four 4/16 between. */
    assert_true(fabs(rates.dead_ends - (3.0 / 8 + 4.0 / 16 + 3.0 / 8) / 2) < 1e-6);
}

TEST(a_maze_that_freezes_gets_no_credit) {
    /* A wall stays wall below, and floor flips a coin: in the end all is wall. */
    Rates rates = rates_of("RR11RR11 RR11RR11 RR11RR11 RR11RR11", 6, 0);
    assert_true(rates.random_bits == 0 && rates.dead_ends == 0);
}

static void check_against_a_sample(MazeSpec spec, const Candidate *found) {
    enum { ROWS = 20000 };
    spec.table = found->table;
    spec.first_row = found->first_row;
    Tiles tiles = tiles_empty(spec.width);
    uint32_t uses[TABLE_ENTRIES] = {0};
    Random random = {7};
    Cells walls = spec.first_row;
    for (int y = 0; y < ROWS; y++) {
        assert_true(tiles_add_row(&tiles, walls));
        walls = entombed_row(&spec, walls, random_next(&random), uses);
    }
    double coins = 0;
    for (int i = 0; i < TABLE_ENTRIES; i++) {
        coins += row_has(spec.table.random, i) ? uses[i] : 0;
    }
    Analysis analysis;
    assert_true(analysis_run(&analysis, &tiles));
    assert_true(analysis.verdict.interesting);
    assert_true(fabs(coins / ROWS - found->rates.random_bits) < 0.05);
    assert_true(fabs((double)analysis.verdict.dead_ends / ROWS - found->rates.dead_ends) < 0.05);
    analysis_free(&analysis);
    tiles_free(&tiles);
}

TEST(it_finds_lively_perfect_tables_and_ranks_them) {
    MazeSpec spec = {.seed = 4, .edges = EDGES_SOLID, .width = 8};
    Search search;
    search_start(&search, &spec, true, SEARCH_DEFAULT_WINDING);
    while (search.tries < 6000) {
        search_step(&search);
    }
    assert_int_equal(search.ranked_count, SEARCH_RANKS);
    assert_true(search.ranked[0].rates.random_bits >= 1 && search.ranked[0].rates.dead_ends >= 1);
    for (int i = 0; i < SEARCH_RANKS; i++) {
        assert_true(i == 0 || search.ranked[i].score <= search.ranked[i - 1].score);
        check_against_a_sample(spec, &search.ranked[i]);
    }
    search_free(&search);
}

TEST(the_prover_agrees_with_every_completion) {
    Random random = {5};
    Completion completion;
    completion_start(&completion);
    int completed = 0;
    for (int i = 0; i < 600; i++) {
        MazeSpec spec = {.width = 3 + i % 10, .edges = (Edges)(i % EDGES_COUNT)};
        spec.first_row = row_span(spec.width) & ~row_bit(random_below(&random, spec.width));
        uint32_t used;
        if (completion_find(&completion, &spec, 0, 0, 3000, &random, &used)) {
            completed++;
            Prover prover;
            prover_start(&prover, &spec, PROVER_DEFAULT_STATES);
            prover_run(&prover, INT64_MAX);
            assert_int_equal(prover.findings[PROPERTY_PERFECT].answer, ANSWER_YES);
            assert_int_equal(prover.states.count, completion.states.count);
            prover_free(&prover);
        }
    }
    assert_true(completed > 100);
    completion_free(&completion);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rates_of_pure_chance_are_exact),
        cmocka_unit_test(a_maze_that_freezes_gets_no_credit),
        cmocka_unit_test(it_finds_lively_perfect_tables_and_ranks_them),
        cmocka_unit_test(the_prover_agrees_with_every_completion),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
