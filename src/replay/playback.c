#include "replay/playback.h"

#include "replay/clock_text.h"

#include <inttypes.h>

void playback_start(Playback *playback, const Replay *replay) {
    *playback = (Playback){.replay = replay};
    game_start_revision(&playback->game, &replay->rules, replay->revision);
}

bool playback_ended(const Playback *playback) {
    return playback->game.tick >= playback->replay->outcome.ticks || game_ended(&playback->game);
}

bool playback_step(Playback *playback, Events *events) {
    const Replay *replay = playback->replay;
    if (playback_ended(playback)) {
        events->count = 0;
        return false;
    }
    while (playback->next_change < replay->change_count &&
           replay->changes[playback->next_change].tick == playback->game.tick) {
        const Change *change = &replay->changes[playback->next_change++];
        playback->inputs[change->player] = change->input;
    }
    game_step(&playback->game, playback->inputs, events);
    splits_update(&playback->splits, &playback->game);
    return true;
}

void playback_seek(Playback *playback, int64_t tick) {
    if (tick < playback->game.tick) {
        playback_start(playback, playback->replay);
    }
    Events events;
    while (playback->game.tick < tick && playback_step(playback, &events)) {
    }
}

static bool meets_checkpoint(const Playback *playback, Verdict *verdict) {
    const Game *game = &playback->game;
    if (game->tick % REPLAY_CHECK_TICKS != 0) {
        return true;
    }
    if (replay_check(game) != playback->replay->checks[game->tick / REPLAY_CHECK_TICKS - 1]) {
        return problem_set(&verdict->reason,
                           "the run differs from its recording at tick %" PRId64
                           " (%s); they last agreed at tick %" PRId64,
                           game->tick, clock_text(game->tick).text, verdict->agrees_at);
    }
    verdict->agrees_at = game->tick;
    return true;
}

static bool ends_as_stated(const Outcome *stated, const Outcome *found, Problem *reason) {
    const struct {
        const char *name;
        int64_t stated, found;
    } figures[] = {{"last tick", stated->ticks, found->ticks},
                   {"depth", stated->depth, found->depth},
                   {"score", stated->score, found->score},
                   {"number of deaths", stated->deaths, found->deaths}};
    for (size_t i = 0; i < sizeof figures / sizeof *figures; i++) {
        if (figures[i].stated != figures[i].found) {
            return problem_set(reason,
                               "the replay gives its %s as %" PRId64 ", but at tick %" PRId64
                               " the run ends with %" PRId64,
                               figures[i].name, figures[i].stated, found->ticks, figures[i].found);
        }
    }
    return (stated->status == found->status && stated->hash == found->hash) ||
           problem_set(reason,
                       "at tick %" PRId64 ", the last, the run's %s is not the one recorded",
                       found->ticks, stated->hash == found->hash ? "ending" : "hash");
}

bool playback_verify_step(Playback *playback, Events *events, Verdict *verdict) {
    bool stepped = playback_step(playback, events);
    if (stepped && meets_checkpoint(playback, verdict)) {
        return true;
    }
    verdict->outcome = replay_outcome_of(&playback->game);
    verdict->splits = playback->splits;
    verdict->differs_at = playback->game.tick;
    verdict->valid =
        !stepped && ends_as_stated(&playback->replay->outcome, &verdict->outcome, &verdict->reason);
    return false;
}

void playback_verify(const Replay *replay, Verdict *verdict) {
    Playback playback;
    Events events;
    playback_start(&playback, replay);
    *verdict = (Verdict){0};
    while (playback_verify_step(&playback, &events, verdict)) {
    }
}
