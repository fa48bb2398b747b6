#include "app/replay_seeker.h"

void seeker_load(ReplaySeeker *seeker, const Replay *replay) {
    seeker->replay = *replay;
    seeker->spacing = replay->outcome.ticks / SEEKER_BOOKMARKS + 1;
    playback_start(&seeker->now, &seeker->replay);
    seeker->scout = seeker->now;
    seeker->bookmarks[0] = seeker->now;
}

static void note(ReplaySeeker *seeker, const Events *events) {
    int64_t tick = seeker->scout.game.tick;
    if (tick % seeker->spacing == 0) {
        seeker->bookmarks[tick / seeker->spacing] = seeker->scout;
    }
    for (int i = 0; i < events->count && seeker->landmark_count < SEEKER_LANDMARKS; i++) {
        EventType type = events->list[i].type;
        if (type == EVENT_DEATH || type == EVENT_SPLIT) {
            seeker->landmarks[seeker->landmark_count++] = (Landmark){tick, type == EVENT_DEATH};
        }
    }
}

bool seeker_scout(ReplaySeeker *seeker, int64_t ticks) {
    int64_t done = 0;
    /* A run that has gone astray is still shown to its end. */
    for (; done < ticks && !(seeker->judged && playback_ended(&seeker->scout)); done++) {
        Events events;
        if (seeker->judged) {
            playback_step(&seeker->scout, &events);
        } else {
            seeker->judged = !playback_verify_step(&seeker->scout, &events, &seeker->verdict);
        }
        note(seeker, &events);
    }
    return done > 0;
}

void seeker_seek(ReplaySeeker *seeker, int64_t tick) {
    tick = tick < 0 ? 0 : tick < seeker->scout.game.tick ? tick : seeker->scout.game.tick;
    const Playback *bookmark = &seeker->bookmarks[tick / seeker->spacing];
    if (tick < seeker->now.game.tick || bookmark->game.tick > seeker->now.game.tick) {
        seeker->now = *bookmark;
    }
    playback_seek(&seeker->now, tick);
}

int64_t seeker_landmark(const ReplaySeeker *seeker, int64_t tick, int way) {
    int64_t before = 0;
    for (int i = 0; i < seeker->landmark_count; i++) {
        int64_t at = seeker->landmarks[i].tick;
        if (way > 0 && at > tick) {
            return at;
        }
        before = at < tick ? at : before;
    }
    return way > 0 ? seeker->replay.outcome.ticks : before;
}
