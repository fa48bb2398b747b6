/* Whether any way of lingering earns more than going down, with no relic and with every pair. */
#include "sample.h"

#include "sim/descent.h"
#include "support/farming.h"
#include "support/walk_search.h"

#include <stdio.h>

static Game game;

/* Lets the perfect autopilot play to a row, so that the search starts with a multiplier and dead.
 */
static void play_to(uint64_t seed, int64_t row, const Relic *pair) {
    static Autopilot pilot;
    Rules rules = sample_descent(MODE_ENDLESS, 0);
    rules.seed = seed;
    game_start(&game, &rules);
    for (int i = 0; i < 2 && pair != NULL; i++) {
        descent_take_relic(&game, pair[i]);
    }
    autopilot_start(&pilot, &game, 0, AUTOPILOT_BEST);
    while (game.depth < row && !game_ended(&game)) {
        Events events;
        game_step(&game, (Input[MAX_PLAYERS]){autopilot_input(&pilot, &game)}, &events);
    }
}

static void report(const char *what, int64_t row, int rows, int seeds) {
    static double points[SAMPLE_MOST_SEEDS];
    for (int i = 0; i < seeds; i++) {
        play_to((uint64_t)i + 1, row, NULL);
        points[i] = (double)farming_search(&game, (FarmLimits){60, rows, 24});
    }
    double median = sample_median(points, seeds);
    printf("| %s | %.0f | %.0f |\n", what, median / 1000, points[seeds - 1] / 1000);
    fflush(stdout);
}

static void report_pairs(void) {
    double worst = 0;
    int blocked = 0;
    int pairs = 0;
    for (Relic first = 0; first < RELIC_COUNT; first++) {
        for (Relic second = first + 1; second < RELIC_COUNT; second++, pairs++) {
            play_to((uint64_t)pairs + 1, 243, (Relic[]){first, second});
            double lingering = (double)farming_search(&game, (FarmLimits){20, 35, 8});
            double share = lingering / (double)farming_search(&game, (FarmLimits){20, 1000, 8});
            worst = share > worst ? share : worst;
            game.descent.open_until = 0;
            blocked += !walk_search_reaches(&game, 1000);
        }
    }
    printf("\nOver %d pairs of relics, pacing earned at most %.0f%% of going down, and %d had no "
           "way to row 1,000.\n",
           pairs, 100 * worst, blocked);
}

int main(int argc, char **argv) {
    int seeds = sample_seeds(argc, argv, 10);
    printf("| Thousands of points in a minute, over %d seeds | Median | Most |\n|---|--:|--:|\n",
           seeds);
    report("Standing or circling in the maze", 300, 0, seeds);
    report("Standing or circling in a shrine", 243, 0, seeds);
    report("Pacing at the push line", 300, 120, seeds);
    report("Going down at twice that rate", 300, 240, seeds);
    report("Going down freely", 300, 10000, seeds);
    report_pairs();
    return 0;
}
