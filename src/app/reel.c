#include "app/reel.h"

void reel_load(Reel *reel, const Replay *replay) {
    reel->replay = *replay;
    reel->spacing = replay->outcome.ticks / REEL_BOOKMARKS + 1;
    playback_start(&reel->now, &reel->replay);
    reel->scout = reel->now;
    reel->bookmarks[0] = reel->now;
}

static void note(Reel *reel, const Events *events) {
    int64_t tick = reel->scout.game.tick;
    if (tick % reel->spacing == 0) {
        reel->bookmarks[tick / reel->spacing] = reel->scout;
    }
    for (int i = 0; i < events->count && reel->landmark_count < REEL_LANDMARKS; i++) {
        EventType type = events->list[i].type;
        if (type == EVENT_DEATH || type == EVENT_SPLIT) {
            reel->landmarks[reel->landmark_count++] = (Landmark){tick, type == EVENT_DEATH};
        }
    }
}

bool reel_scout(Reel *reel, int64_t ticks) {
    int64_t done = 0;
    /* A run that has gone astray is still shown to its end. */
    for (; done < ticks && !(reel->judged && playback_ended(&reel->scout)); done++) {
        Events events;
        if (reel->judged) {
            playback_step(&reel->scout, &events);
        } else {
            reel->judged = !playback_verify_step(&reel->scout, &events, &reel->verdict);
        }
        note(reel, &events);
    }
    return done > 0;
}

void reel_seek(Reel *reel, int64_t tick) {
    tick = tick < 0 ? 0 : tick < reel->scout.game.tick ? tick : reel->scout.game.tick;
    const Playback *bookmark = &reel->bookmarks[tick / reel->spacing];
    if (tick < reel->now.game.tick || bookmark->game.tick > reel->now.game.tick) {
        reel->now = *bookmark;
    }
    playback_seek(&reel->now, tick);
}

int64_t reel_landmark(const Reel *reel, int64_t tick, int way) {
    int64_t before = 0;
    for (int i = 0; i < reel->landmark_count; i++) {
        int64_t at = reel->landmarks[i].tick;
        if (way > 0 && at > tick) {
            return at;
        }
        before = at < tick ? at : before;
    }
    return way > 0 ? reel->replay.outcome.ticks : before;
}
