/* What the Descent pays for each way of sealing, in three minutes. */
#include "sample.h"

#include <stdio.h>

static const int THRESHOLDS[] = {3, 8, 10, 12, 14, 17, 20, 24, 30, 36};

static Sample *attack(AutopilotStyle style, int seeds) {
    style.make_breaks = true;
    return sample_play(&(Trial){sample_descent(MODE_ATTACK, 0), style}, seeds);
}

static void print_score(AutopilotStyle style, int seeds) {
    printf(" %.1f |", sample_median(attack(style, seeds)->scores, seeds) / 1000);
    fflush(stdout);
}

int main(int argc, char **argv) {
    enum { COUNT = sizeof THRESHOLDS / sizeof *THRESHOLDS };
    int seeds = sample_seeds(argc, argv, 200);
    printf("Median scores over %d seeds, in thousands\n\n| Seals at |", seeds);
    for (int i = 0; i < COUNT; i++) {
        printf(" %d |", THRESHOLDS[i]);
    }
    printf(" watching | watching, ignoring graves |\n");
    for (int fallible = 1; fallible >= 0; fallible--) {
        printf("| %s |", fallible ? "Fallible" : "Perfect");
        for (int i = 0; i < COUNT; i++) {
            print_score((AutopilotStyle){.fallible = fallible, .seal_at = THRESHOLDS[i]}, seeds);
        }
        print_score((AutopilotStyle){.fallible = fallible}, seeds);
        print_score((AutopilotStyle){.fallible = fallible, .ignores_graves = true}, seeds);
        printf("\n");
    }
    Sample *sample = attack((AutopilotStyle){.fallible = true}, seeds);
    const Tally *tally = &sample->tally;
    printf("\nWatchful and fallible: burials give %.0f%% of the score and come every %.1f s, "
           "%.0f%% of "
           "processions are lost, and the multiplier averages %.1f.\n",
           100 * sample_median(sample->burial_shares, seeds),
           sample_median(sample->burial_seconds, seeds),
           100 * sample_median(sample->lost_shares, seeds),
           sample_median(sample->multipliers, seeds));
    printf("Of %d processions, %d were buried (%.1f dead each, %d close calls), %d scattered and "
           "%d caught it.\n",
           tally->processions, tally->burials, (double)tally->buried / tally->burials,
           tally->close_calls, tally->scattered, tally->caught);
    return 0;
}
