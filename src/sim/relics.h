/* Relics. Each bends a rule by changing a game's tuning, and both players share them. None makes a
 * player slower or the maze harder, so none can break the guard's promise. */
#ifndef TOMBFALL_SIM_RELICS_H
#define TOMBFALL_SIM_RELICS_H

#include "sim/tuning.h"

/* Stored progress and the offers of a seed depend on these values: never renumber or add. */
typedef enum {
    RELIC_TWIN_PURSE,
    RELIC_LONG_PICK,
    RELIC_LEAD_BELL,
    RELIC_OPEN_PIT,
    RELIC_BLACK_CANDLE,
    RELIC_LONG_HORN,
    RELIC_SCAPEGOAT,
    RELIC_LAST_RITES,
    RELIC_CRACKED_URN,
    RELIC_GONG,
    RELIC_WINGED_SHOES,
    RELIC_LOADED_DIE,
    RELIC_EMBER,
    RELIC_SEXTONS_HOOK,
    RELIC_ANKH,
    RELIC_SHROUD,
    RELIC_COUNT
} Relic;

typedef struct {
    const char *name;   /* It has at most 14 characters. */
    const char *effect; /* It has at most 66 characters. */
    void (*bend)(Tuning *tuning);
} RelicInfo;

extern const RelicInfo RELIC_INFO[RELIC_COUNT];

#endif
