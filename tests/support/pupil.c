#include "support/pupil.h"

#include "sim/descent.h"

static AutopilotStyle style_for(const Course *course, bool reads) {
    CourseStep step = course_step(course);
    AutopilotStyle style = {.make_breaks = step == COURSE_TUNNEL, .fallible = true, .reads = reads};
    style.seal_at = step == COURSE_SEAL   ? 1
                    : step == COURSE_REAR ? course->game.tuning.descent.procession.rear_at
                    : step < COURSE_SEAL  ? SEAL_NEVER
                                          : 5;
    return style;
}

Input pupil_input(Pupil *pupil, const Course *course) {
    const Game *game = &course->game;
    if (!pupil->started || game->tick < pupil->tick || course->at != pupil->at) {
        autopilot_start(&pupil->pilot, game, 0, style_for(course, pupil->reads));
    }
    pupil->started = true;
    pupil->tick = game->tick;
    pupil->at = course->at;
    Input input = autopilot_input(&pupil->pilot, game);
    return course_step(course) == COURSE_MAKE_BREAK && game->tick % 60 == 0 ? INPUT_FIRE : input;
}
