#include "support/unit.h"

#include "pilot/autopilot.h"
#include "sim/names.h"
#include "sim/presets.h"

/* What a player could tell of a run; not its hash, which covers the bits themselves. */
typedef struct {
    int64_t depth, ticks, score;
} Outcome;

static Outcome play(uint32_t flipped, uint64_t seed) {
    Rules rules = preset_rules(PRESET_ARCADE);
    rules.seed = seed;
    rules.bits ^= flipped;
    rules.mode = MODE_SPRINT;
    rules.distance = 600;
    Game game;
    game_start(&game, &rules);
    autopilot_play(&game, (AutopilotStyle){.make_breaks = true, .fallible = true});
    return (Outcome){game.depth, game.tick, game.score};
}

static bool same(Outcome a, Outcome b) {
    return a.depth == b.depth && a.ticks == b.ticks && a.score == b.score;
}

TEST(every_bit_changes_how_some_run_goes) {
    assert_true(same(play(0, 1), play(0, 1)));
    uint32_t idle = (1U << BIT_COUNT) - 1;
    for (uint64_t seed = 1; seed <= 50 && idle != 0; seed++) {
        Outcome usual = play(0, seed);
        for (int bit = 0; bit < BIT_COUNT; bit++) {
            if (row_has(idle, bit) && !same(usual, play(1U << bit, seed))) {
                idle &= ~(1U << bit);
            }
        }
    }
    if (idle != 0) {
        fail_msg("%s has no effect", BIT_INFO[row_first(idle)].name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_bit_changes_how_some_run_goes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
