/* What cornering saves on one route, and that drumming on the keys saves nothing. */
#include "sample.h"

#include "support/hands.h"

#include <stdio.h>

static void report(int hands, int seeds) {
    static double changes[SAMPLE_MOST_SEEDS];
    for (int i = 0; i < seeds; i++) {
        uint64_t seed = (uint64_t)i + 1;
        changes[i] =
            100.0 * (double)hands_time(seed, hands) / (double)hands_time(seed, HANDS_BUFFERED) -
            100;
    }
    double median = sample_median(changes, seeds);
    printf("%+.1f%% ticks against buffered turns, from %+.1f%% to %+.1f%%\n", median, changes[0],
           changes[seeds - 1]);
}

int main(int argc, char **argv) {
    int seeds = sample_seeds(argc, argv, 200);
    printf("Perfect corners: ");
    report(HANDS_PERFECT, seeds);
    for (int period = 4; period <= 14; period += 2) {
        printf("Drumming %.1f times a second: ", (double)TICKS_PER_SECOND / period);
        report(period, seeds);
    }
    return 0;
}
