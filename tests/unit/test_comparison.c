#include "replay/comparison.h"
#include "support/unit.h"

enum { ROWS = 200, PACE = 20 };

typedef struct {
    Arrival rows[ROWS];
    Arrivals times;
} MadeUpRun;

static void begin(MadeUpRun *run, size_t rows) {
    run->times = (Arrivals){.count = rows, .rows = run->rows};
    for (int row = 0; row < ROWS; row++) {
        run->rows[row] = (Arrival){row * PACE, 0};
    }
}

/* The run is that many ticks later from this row on. */
static void delay(MadeUpRun *run, int row, int ticks, int deaths) {
    for (; row < ROWS; row++) {
        run->rows[row].tick += ticks;
        run->rows[row].deaths += deaths;
    }
}

static void assert_place(LostTime place, int64_t from, int64_t to, int64_t ticks, int deaths) {
    assert_int_equal(place.from, from);
    assert_int_equal(place.to, to);
    assert_int_equal(place.ticks, ticks);
    assert_int_equal(place.deaths, deaths);
}

TEST(the_three_worst_places_come_worst_first) {
    MadeUpRun run;
    MadeUpRun rival;
    begin(&run, ROWS);
    begin(&rival, ROWS);
    delay(&run, 10, 30, 0);
    delay(&run, 50, 60, 0);
    delay(&run, 53, 60, 0);
    delay(&run, 100, 500, 1);
    delay(&run, 199, 40, 0);
    Comparison comparison = comparison_of(&run.times, &rival.times);
    assert_int_equal(comparison.place_count, 3);
    assert_place(comparison.places[0], 99, 100, 500, 1);
    assert_place(comparison.places[1], 49, 53, 120, 0);
    assert_place(comparison.places[2], 198, 199, 40, 0);
    assert_place(comparison_practice(&comparison, comparison.places[2]), 190, 199, 40, 0);
    assert_int_equal(comparison_of(&rival.times, &run.times).place_count, 0);
}

TEST(time_that_is_won_straight_back_is_not_lost) {
    MadeUpRun run;
    MadeUpRun rival;
    begin(&run, ROWS);
    begin(&rival, 150);
    delay(&run, 40, 100, 0);
    delay(&rival, 42, 100, 0);
    delay(&run, 80, 24, 0);
    delay(&run, 160, 900, 0);
    Comparison comparison = comparison_of(&run.times, &rival.times);
    assert_int_equal(comparison.last, 149);
    assert_int_equal(comparison.place_count, 1);
    assert_place(comparison.places[0], 79, 80, 24, 0);
}

TEST(a_stall_is_placed_exactly_amid_small_gains_and_losses) {
    MadeUpRun run;
    MadeUpRun rival;
    begin(&run, ROWS);
    begin(&rival, ROWS);
    for (int row = 1; row < ROWS; row++) {
        delay(&rival, row, 2, 0);
    }
    delay(&run, 40, 362, 0);
    delay(&run, 45, 30, 0);
    assert_place(comparison_of(&run.times, &rival.times).places[0], 39, 40, 360, 0);
}

TEST(places_never_overlap_and_match_the_gaps) {
    Random random = {1};
    for (int round = 0; round < 200; round++) {
        MadeUpRun runs[2];
        for (int i = 0; i < 2; i++) {
            begin(&runs[i], ROWS);
            for (int row = 1; row < 30; row++) {
                delay(&runs[i], row, random_below(&random, 4) * random_below(&random, 30), 0);
            }
        }
        Comparison comparison = comparison_of(&runs[0].times, &runs[1].times);
        for (int i = 0; i < comparison.place_count; i++) {
            LostTime place = comparison.places[i];
            assert_true(place.from < place.to && place.ticks > 0);
            assert_int_equal(place.ticks, comparison_gap(&comparison, place.to) -
                                              comparison_gap(&comparison, place.from));
            for (const LostTime *worse = comparison.places; worse < comparison.places + i;
                 worse++) {
                assert_true(worse->ticks >= place.ticks);
                assert_true(worse->to <= place.from || worse->from >= place.to);
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_three_worst_places_come_worst_first),
        cmocka_unit_test(time_that_is_won_straight_back_is_not_lost),
        cmocka_unit_test(a_stall_is_placed_exactly_amid_small_gains_and_losses),
        cmocka_unit_test(places_never_overlap_and_match_the_gaps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
