#include "app/ghost.h"

#include "store/records.h"
#include "store/replay_file.h"

/* The first run of a drawn seed is kept with the random seeds, so look there too. */
static bool load_best(Replay *best, const Rules *rules, const char *folder, Problem *problem) {
    for (int random = 0; random < 2; random++) {
        Category category = record_category(rules, random);
        Record record;
        if (!records_load(folder, &category, &record, problem)) {
            return false;
        }
        const RecordedRun *entry = &record_shown_best(&record)->run;
        if (entry->ticks > 0 && entry->seed == rules->seed) {
            char path[PATH_SIZE];
            records_replay_path(folder, entry, path);
            return replay_file_load(path, best, problem);
        }
    }
    return true;
}

static void follow(Ghost *ghost, const Replay *replay, const Rules *rules) {
    if (rules_equal(&replay->rules, rules)) {
        ghost->rival = RIVAL_REPLAY;
        playback_start(&ghost->playback, replay);
    }
}

bool ghost_begin(Ghost *ghost, const Rules *rules, GhostChoice choice, const char *folder,
                 Problem *problem) {
    ghost->rival = RIVAL_NONE;
    replay_free(&ghost->best);
    follow(ghost, &ghost->invited, rules);
    if (ghost->rival != RIVAL_NONE || choice == GHOST_OFF || rules->party != PARTY_SOLO) {
        return true;
    }
    if (choice == GHOST_AUTOPILOT) {
        ghost->rival = RIVAL_AUTOPILOT;
        game_start(&ghost->playback.game, rules);
        autopilot_start(&ghost->pilot, &ghost->playback.game, 0, AUTOPILOT_BEST);
        return true;
    }
    if (!load_best(&ghost->best, rules, folder, problem)) {
        return false;
    }
    follow(ghost, &ghost->best, rules);
    return true;
}

void ghost_step(Ghost *ghost) {
    Events events;
    Game *game = &ghost->playback.game;
    if (ghost->rival == RIVAL_REPLAY && !playback_step(&ghost->playback, &events)) {
        ghost->rival = RIVAL_NONE;
    } else if (ghost->rival == RIVAL_AUTOPILOT) {
        Input inputs[MAX_PLAYERS] = {autopilot_input(&ghost->pilot, game)};
        game_step(game, inputs, &events);
        ghost->rival = game_ended(game) ? RIVAL_NONE : RIVAL_AUTOPILOT;
    }
}

const Game *ghost_game(const Ghost *ghost) {
    return ghost->rival != RIVAL_NONE ? &ghost->playback.game : NULL;
}

void ghost_free(Ghost *ghost) {
    replay_free(&ghost->invited);
    replay_free(&ghost->best);
}
