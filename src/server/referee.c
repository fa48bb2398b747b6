#include "server/referee.h"

#include "replay/playback.h"
#include "replay/ranking.h"
#include "replay/replay_bytes.h"
#include "server/limits.h"
#include "sim/ruleset.h"

static const RaceTerms ANY_TERMS = {0};

bool referee_read(const void *bytes, size_t size, Replay *replay, Problem *problem) {
    int64_t max_ticks = (int64_t)MAX_RUN_MINUTES * 60 * TICKS_PER_SECOND;
    if (!replay_decode_within(bytes, size, max_ticks, replay, problem)) {
        return false;
    }
    if (ranking_screen(replay, &ANY_TERMS, problem) != EXCLUDED_NOT) {
        replay_free(replay);
        return false;
    }
    return true;
}

/* Every run on a board must stand under the same rules. So one from an older revision counts only
 * if its inputs give the same result under the newest. */
static bool check_revision(const Replay *replay, Problem *problem) {
    Replay revised = *replay;
    revised.revision = ruleset_newest(replay->rules.version)->revision;
    if (revised.revision == replay->revision) {
        return true;
    }
    Playback playback;
    playback_start(&playback, &revised);
    playback_seek(&playback, replay->outcome.ticks);
    Outcome now = replay_outcome_of(&playback.game);
    const Outcome *then = &replay->outcome;
    return (now.status == then->status && now.ticks == then->ticks && now.score == then->score &&
            now.depth == then->depth) ||
           problem_set(problem,
                       "older revision: it was played under revision %d of its rules, and revision "
                       "%d gives it another result; update the game",
                       replay->revision, revised.revision);
}

bool referee_play(const Replay *replay, Judged *judged, Problem *problem) {
    Entrant entrant = {0};
    ranking_judge(replay, &ANY_TERMS, &entrant);
    if (entrant.exclusion != EXCLUDED_NOT) {
        *problem = entrant.reason;
        return false;
    }
    *judged = (Judged){.seed = replay->rules.seed,
                       .outcome = entrant.outcome,
                       .sort_key = entrant.key,
                       .digest = entrant.cells};
    code_write(&replay->rules, judged->code);
    return check_revision(replay, problem);
}
