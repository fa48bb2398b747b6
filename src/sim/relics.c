#include "sim/relics.h"

static void scale_pay(Tuning *tuning, int percent) {
    SealTuning *seal = &tuning->descent.seal;
    seal->plain_percent = seal->plain_percent * percent / 100;
    seal->close_percent = seal->close_percent * percent / 100;
    seal->shrine_percent = seal->shrine_percent * percent / 100;
}

static void twin_purse(Tuning *tuning) {
    tuning->descent.twin_treasure = true;
}

static void long_pick(Tuning *tuning) {
    tuning->descent.extra_dig = 1;
    tuning->descent.graves.dug_dead = 1;
}

static void lead_bell(Tuning *tuning) {
    tuning->descent.procession.base_ticks += 6;
    scale_pay(tuning, 75);
}

static void open_pit(Tuning *tuning) {
    tuning->descent.seal.pit_ticks = 360;
    tuning->descent.seal.pit_reach = 12;
}

static void black_candle(Tuning *tuning) {
    tuning->descent.procession.rear_at = 6;
    scale_pay(tuning, 140);
}

static void long_horn(Tuning *tuning) {
    tuning->descent.graves.reach++;
    tuning->descent.procession.base_ticks -= 1;
}

static void scapegoat(Tuning *tuning) {
    tuning->descent.procession.ransom = 8;
}

static void last_rites(Tuning *tuning) {
    SealTuning *seal = &tuning->descent.seal;
    seal->grasp_percent = 25;
    seal->close_percent = seal->close_percent * 5 / 8;
}

static void cracked_urn(Tuning *tuning) {
    tuning->descent.seal.return_percent = 34;
}

static void gong(Tuning *tuning) {
    tuning->descent.procession.halt_ticks = 150;
}

static void winged_shoes(Tuning *tuning) {
    tuning->descent.corners.always = true;
}

static void loaded_die(Tuning *tuning) {
    SealTuning *seal = &tuning->descent.seal;
    seal->close_percent = seal->close_percent * 3 / 2;
    seal->plain_percent /= 2;
}

static void ember(Tuning *tuning) {
    tuning->descent.kept_heat_percent = 100;
    tuning->multiplier_max = 4;
}

static void sextons_hook(Tuning *tuning) {
    tuning->descent.graves.enemy_dead = 3;
}

static void ankh(Tuning *tuning) {
    tuning->descent.seal.gift_is_life = true;
}

static void shroud(Tuning *tuning) {
    tuning->descent.seal.shield_ticks = 30;
}

const RelicInfo RELIC_INFO[RELIC_COUNT] = {
    [RELIC_TWIN_PURSE] = {"Twin Purse", "Your reflection takes treasure too.", twin_purse},
    [RELIC_LONG_PICK] = {"Long Pick",
                         "A dig goes two cells deep, and on the run turns up one dead.", long_pick},
    [RELIC_LEAD_BELL] = {"Lead Bell", "The dead walk slower, and are worth less.", lead_bell},
    [RELIC_OPEN_PIT] = {"Open Pit", "The seal of a big burial stays, and swallows enemies.",
                        open_pit},
    [RELIC_BLACK_CANDLE] = {"Black Candle", "The dead rear up at 6, and pay more.", black_candle},
    [RELIC_LONG_HORN] = {"Long Horn", "Graves wake from a cell further. The dead are quicker.",
                         long_horn},
    [RELIC_SCAPEGOAT] = {"Scapegoat", "With 8 dead behind you, an enemy takes them and not you.",
                         scapegoat},
    [RELIC_LAST_RITES] = {"Last Rites",
                          "When the dead grasp you, the seal falls. Close calls pay less.",
                          last_rites},
    [RELIC_CRACKED_URN] = {"Cracked Urn", "A third of those you bury rise again behind you.",
                           cracked_urn},
    [RELIC_GONG] = {"Gong", "A make-break halts the dead for a moment.", gong},
    [RELIC_WINGED_SHOES] = {"Winged Shoes",
                            "Every turn is a perfect corner, even from a standstill.",
                            winged_shoes},
    [RELIC_LOADED_DIE] = {"Loaded Die", "A close call pays triple. Any other burial pays half.",
                          loaded_die},
    [RELIC_EMBER] = {"Ember", "Your multiplier outlasts a death, but stops at x4.", ember},
    [RELIC_SEXTONS_HOOK] = {"Sexton's Hook",
                            "A buried enemy that you come near joins you as three dead.",
                            sextons_hook},
    [RELIC_ANKH] = {"Ankh", "Burying 15 gives back a life, and no make-break.", ankh},
    [RELIC_SHROUD] = {"Shroud", "A burial shields you from enemies and fire, longer if it is big.",
                      shroud},
};
