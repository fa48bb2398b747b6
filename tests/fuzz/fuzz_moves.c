/* Whatever a player types in a generated world, the hints can still lead on from there unharmed.
 * The first three bytes choose the world. */
#include "adventure/dialogue.h"
#include "fuzz.h"
#include "sim/presets.h"

enum { WORLD_BYTES = 3, ROWS = 12 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < WORLD_BYTES) {
        return 0;
    }
    Rules rules = preset_rules(data[0] % 2 == 0 ? PRESET_ARCADE : PRESET_1982);
    rules.algo = (Algo)(data[1] % ALGO_COUNT);
    rules.seed = data[2];
    MazeSpec spec = rules_maze_spec(&rules);
    bool endless = data[0] == UINT8_MAX;
    Adventure adventure;
    REQUIRE(adventure_generate(&adventure, &spec, endless ? WORLD_ENDLESS : ROWS,
                               ~(unsigned)ROOM_DOORS));
    FILE *in = fuzz_source(data + WORLD_BYTES, size - WORLD_BYTES);
    FILE *out = fuzz_sink();
    dialogue_play(&adventure, in, out, true);
    fclose(in);
    fclose(out);

    for (int turn = 0; adventure.status == ADVENTURE_ON && turn < 1000; turn++) {
        Attempt attempt = ATTEMPT_GO;
        Door door = NORTH;
        unsigned met = 0;
        REQUIRE(adventure_hint(&adventure, &attempt, &door));
        REQUIRE(attempt == ATTEMPT_GO ? adventure_move(&adventure, door, &met)
                                      : adventure_spend(&adventure, attempt, door) <= SPEND_FREE);
        REQUIRE((met & ROOM_HAZARDS) == 0);
    }
    REQUIRE(endless || adventure.status != ADVENTURE_ON);
    adventure_free(&adventure);
    return 0;
}
