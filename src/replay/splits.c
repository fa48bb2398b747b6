#include "replay/splits.h"

int splits_planned(const Rules *rules) {
    if (rules->mode != MODE_SPRINT) {
        return rules->mode == MODE_PRACTICE ? 0 : MAX_SPLITS;
    }
    int64_t zones = (rules->distance + rules_zone_rows(rules) - 1) / rules_zone_rows(rules);
    return zones < MAX_SPLITS ? (int)zones : MAX_SPLITS;
}

int64_t splits_depth(const Rules *rules, int index) {
    bool is_finish = rules->mode == MODE_SPRINT && index == splits_planned(rules) - 1;
    return is_finish ? rules->distance : (index + 1) * rules_zone_rows(rules);
}

bool splits_update(Splits *splits, const Game *game) {
    const Rules *rules = &game->rules;
    int before = splits->count;
    /* Nearly every tick is turned away by the first two tests. */
    while (splits->count < MAX_SPLITS &&
           (game->depth >= (splits->count + 1) * game->tuning.pace.zone_rows || game_ended(game)) &&
           splits->count < splits_planned(rules) &&
           game->depth >= splits_depth(rules, splits->count)) {
        splits->ticks[splits->count++] = game->tick;
    }
    return splits->count > before;
}
