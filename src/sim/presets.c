#include "sim/presets.h"

#include "maze/entombed.h"
#include "sim/tuning.h"

#define ON(name) (1U << BIT_##name)
#define CLASSIC (ON(FIXUPS) | ON(MIRROR) | ON(MAKE_BREAKS))
#define ALL_ENEMIES (ON(ZOMBIES) | ON(WRAITHS) | ON(HUNTERS))
#define ARCADE (CLASSIC | ON(GUARD) | ON(FAIR) | ALL_ENEMIES)

typedef struct {
    const char *summary;
    uint32_t bits;
    Table table;
    Algo algo;
    Cells first_row;
} PresetRules;

const char *const PRESET_NAMES[PRESET_COUNT + 1] = {"stroll", "arcade", "expert",
                                                    "1982",   "tour",   "perfect"};

static const PresetRules PRESETS[PRESET_COUNT] = {
    [PRESET_STROLL] = {.summary = "Slow and gentle, with zombies only",
                       .bits =
                           CLASSIC | ON(EASY_EDGES) | ON(GUARD) | ON(FAIR) | ON(SLOW) | ON(ZOMBIES),
                       .table = ENTOMBED_TABLE_1982},
    [PRESET_ARCADE] = {.summary = "Three enemies, and no deep dead ends",
                       .bits = ARCADE,
                       .table = ENTOMBED_TABLE_1982},
    [PRESET_EXPERT] = {.summary = "Fast, with dead ends and few make-breaks",
                       .bits = CLASSIC | ON(GUARD) | ON(FAST) | ALL_ENEMIES | ON(SCARCE),
                       .table = ENTOMBED_TABLE_1982},
    [PRESET_1982] = {.summary = "No guard: make-breaks are the only way through",
                     .bits = CLASSIC | ON(ZOMBIES) | ON(WRAITHS),
                     .table = ENTOMBED_TABLE_1982},
    [PRESET_TOUR] = {.summary = "A new kind of maze in every zone",
                     .bits = ARCADE,
                     .table = ENTOMBED_TABLE_1982,
                     .algo = ALGO_TOUR},
    /* 110011R0RRR1RRR1111R0011R0R11R01 from #######., by `search --seed 1 --tries 500000` */
    [PRESET_PERFECT] = {.summary = "One winding way down, from a table that is proved perfect",
                        .bits = ON(SOLID_EDGES) | ON(GUARD) | ON(MAKE_BREAKS) | ALL_ENEMIES,
                        .table = {.wall = 0x98c78833U, .random = 0x25087740U},
                        .first_row = 0x7f},
};

const char *preset_summary(Preset preset) {
    return PRESETS[preset].summary;
}

Rules preset_rules(Preset preset) {
    const PresetRules *from = &PRESETS[preset];
    return (Rules){.version = tuning_newest_version(),
                   .algo = from->algo,
                   .table = from->table,
                   .width = 8,
                   .first_row = from->first_row,
                   .bits = from->bits};
}

Rules preset_for_run(Preset preset, const Rules *run) {
    Rules rules = preset_rules(preset);
    rules.seed = run->seed;
    rules.mode = run->mode;
    rules.distance = run->distance;
    rules.party = run->party;
    return rules;
}

Preset preset_of(const Rules *rules) {
    Preset preset = 0;
    for (; preset < PRESET_COUNT; preset++) {
        Rules named = preset_for_run(preset, rules);
        if (rules_equal(&named, rules)) {
            break;
        }
    }
    return preset;
}

const char *preset_name_of(const Rules *rules) {
    Preset preset = preset_of(rules);
    return preset < PRESET_COUNT ? PRESET_NAMES[preset] : "custom";
}
