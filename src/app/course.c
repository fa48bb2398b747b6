#include "app/course.h"

#include "sim/descent.h"
#include "sim/dials.h"
#include "sim/presets.h"

enum {
    SEED = 1982,
    RUNNING_TICKS = TICKS_PER_SECOND / 2, /* a stop that is shorter than this is still on the run */
    MEETING_CELLS = 5,
    PASSING_ROWS = 3,
    LAST_ROWS = 20, /* the game begins again this far above the first shrine */
};

static const CourseStep CLASSIC[] = {COURSE_MOVE, COURSE_MAKE_BREAK, COURSE_PUSH, COURSE_DONE};
static const CourseStep DESCENT[] = {COURSE_MOVE,   COURSE_WAKE,  COURSE_SEAL, COURSE_REAR,
                                     COURSE_TUNNEL, COURSE_ENEMY, COURSE_DONE};

static void start_game(Course *course) {
    bool has_enemies = course_step(course) == COURSE_ENEMY;
    Rules rules = preset_rules(course->steps == DESCENT ? PRESET_DESCENT : PRESET_STROLL);
    rules.seed = SEED;
    rules.mode = MODE_PRACTICE;
    rules_set_bit(&rules, BIT_ZOMBIES, has_enemies);
    if (course->steps == DESCENT) {
        rules_set_bit(&rules, BIT_SLOW, true);
        rules_set_bit(&rules, BIT_EASY_EDGES, true);
        rules_set_bit(&rules, BIT_WRAITHS, false);
        rules_set_bit(&rules, BIT_HUNTERS, false);
        dial_set(&rules, DIAL_MAKE_BREAKS, DIAL_INFO[DIAL_MAKE_BREAKS].max);
        /* Slow dead let a player who stops to look gather a crowd all the same. */
        dial_set(&rules, DIAL_PROCESSION_SPEED, 50);
    }
    if (has_enemies) {
        rules.distance = rules_zone_rows(&rules);
        dial_set(&rules, DIAL_ENEMY_DENSITY, DIAL_INFO[DIAL_ENEMY_DENSITY].max);
    }
    game_start(&course->game, &rules);
    course->stepped_at = course->dug_at = NEVER;
    course->enemy_met = 0;
}

void course_begin(Course *course, bool descent) {
    *course = (Course){.steps = descent ? DESCENT : CLASSIC};
    start_game(course);
}

int course_goal(const Course *course) {
    switch (course_step(course)) {
    case COURSE_MOVE:
        return 8;
    case COURSE_PUSH:
        return 10;
    case COURSE_WAKE:
        return 4;
    case COURSE_REAR: /* Each of the dead counts one, and so does their burial. */
        return course->game.tuning.descent.procession.rear_at + 1;
    case COURSE_TUNNEL: /* The dig counts one, and so does going through. */
    case COURSE_ENEMY:  /* So do meeting it, and getting the better of it. */
        return 2;
    default:
        return 1;
    }
}

static const Event *find_event(const Events *events, EventType type) {
    for (int i = 0; i < events->count; i++) {
        if (events->list[i].type == type) {
            return &events->list[i];
        }
    }
    return NULL;
}

static void judge_burial(Course *course, const Events *events, int least) {
    const Event *seal = find_event(events, EVENT_SEAL);
    int dead = procession_count(&course->game, 0);
    int goal = course_goal(course);
    if (seal != NULL && seal->kind >= least) {
        course->progress = goal;
        return;
    }
    course->progress = dead < goal ? dead : goal - 1;
    bool lost =
        find_event(events, EVENT_SCATTER) != NULL || find_event(events, EVENT_DEATH) != NULL;
    course->missed = dead == 0 && (course->missed || lost || seal != NULL);
}

static void judge_tunnel(Course *course, const Events *events) {
    const Game *game = &course->game;
    const Event *dig = find_event(events, EVENT_BREAK);
    const Event *step = find_event(events, EVENT_STEP);
    if (dig != NULL && game->tick - course->stepped_at <= RUNNING_TICKS) {
        course->hole = dig->cell;
        course->dug_at = game->tick;
    } else if (dig != NULL || find_event(events, EVENT_BUILD) != NULL) {
        course->missed = true;
    }
    course->progress = game->tick - course->dug_at <= RUNNING_TICKS;
    course->progress +=
        course->progress > 0 && step != NULL && point_equal(step->cell, course->hole);
}

static void judge_enemy(Course *course, const Events *events) {
    const Game *game = &course->game;
    Point player = game->players[0].actor.cell;
    bool passed = find_event(events, EVENT_ENTOMB) != NULL;
    if (!game->players[0].alive) {
        course->enemy_met = 0;
        course->missed = true;
    }
    for (int i = 0; i < game->enemy_count && game->players[0].alive; i++) {
        const Enemy *enemy = &game->enemies[i];
        if (enemy->home == course->enemy_met) {
            passed = passed || player.y - enemy->actor.cell.y >= PASSING_ROWS;
        } else if (enemy->phase == ENEMY_AWAKE && enemy->actor.cell.y >= player.y &&
                   point_distance(enemy->actor.cell, player) <= MEETING_CELLS) {
            course->enemy_met = enemy->home;
        }
    }
    course->progress = passed ? 2 : course->enemy_met != 0;
}

static void judge(Course *course, const Events *events, bool deeper, bool pushed_a_row) {
    const Game *game = &course->game;
    switch (course_step(course)) {
    case COURSE_MOVE:
        course->progress += deeper;
        break;
    case COURSE_MAKE_BREAK:
        course->progress =
            find_event(events, EVENT_BREAK) != NULL || find_event(events, EVENT_BUILD) != NULL;
        break;
    case COURSE_PUSH:
        course->progress += pushed_a_row;
        break;
    case COURSE_WAKE:
        course->progress += find_event(events, EVENT_WAKE) != NULL;
        break;
    case COURSE_SEAL:
        judge_burial(course, events, 1);
        break;
    case COURSE_REAR:
        judge_burial(course, events, game->tuning.descent.procession.rear_at);
        break;
    case COURSE_TUNNEL:
        judge_tunnel(course, events);
        break;
    case COURSE_ENEMY:
        judge_enemy(course, events);
        break;
    case COURSE_DONE:
        break;
    }
}

/* A burial is shown to its end first. */
static bool needs_new_game(const Course *course) {
    const Game *game = &course->game;
    const Burial *burial = &game->descent.burials[0];
    CourseStep step = course_step(course);
    if (step == COURSE_DONE || burial->buried < burial->count) {
        return false;
    }
    bool digs = step == COURSE_MAKE_BREAK || step == COURSE_TUNNEL;
    return (digs && game->players[0].make_breaks == 0 && course->progress == 0) ||
           (step == COURSE_ENEMY && !rules_bit(&game->rules, BIT_ZOMBIES)) ||
           (game_is_descent(game) && game->depth >= game->maze.spec.acts.rows - LAST_ROWS);
}

CourseTick course_tick(Course *course, Input input, Events *events) {
    Game *game = &course->game;
    int64_t depth = game->depth;
    int64_t top = game->scroll.top;
    game_step(game, (Input[MAX_PLAYERS]){input}, events);
    judge(course, events, game->depth > depth, game->pushing && game->scroll.top > top);
    if (find_event(events, EVENT_STEP) != NULL) {
        course->stepped_at = game->tick;
    }
    CourseTick tick = {.passed = course->progress >= course_goal(course)};
    if (tick.passed) {
        course->at++;
        course->progress = 0;
        course->missed = false;
    }
    tick.new_game = needs_new_game(course);
    if (tick.new_game) {
        start_game(course);
    }
    return tick;
}
