/* What a lesson asks for, step by step, and the game in which it is done. screens/lesson.c shows
 * it.
 *
 * A step passes only on the thing that it teaches. No step can become impossible: lives never run
 * out, and the game begins again if it has nothing left to offer. */
#ifndef TOMBFALL_APP_COURSE_H
#define TOMBFALL_APP_COURSE_H

#include "sim/game.h"

typedef enum {
    COURSE_MOVE,
    COURSE_MAKE_BREAK,
    COURSE_PUSH,
    COURSE_WAKE,
    COURSE_SEAL,
    COURSE_REAR,   /* Bury a procession that has reared up. */
    COURSE_TUNNEL, /* Dig on the run, and go through. */
    COURSE_ENEMY,  /* Get past an enemy that has risen, or entomb it. */
    COURSE_DONE,
} CourseStep;

typedef struct {
    const CourseStep *steps; /* The list ends with COURSE_DONE. */
    int at;
    int progress; /* It counts towards course_goal. */
    bool missed;  /* The last try at this step went wrong, so the advice can say how. */
    Game game;
    int64_t stepped_at; /* The player last came to a cell in this tick. */
    Point hole;         /* They last dug here on the run... */
    int64_t dug_at;     /* ...in this tick. */
    int64_t enemy_met;  /* This is the home row of the enemy that they face, or 0. */
} Course;

void course_begin(Course *course, bool descent);

typedef struct {
    bool passed;   /* The course has moved on to its next step. */
    bool new_game; /* The game has been replaced, and `events` are from the old one. */
} CourseTick;

CourseTick course_tick(Course *course, Input input, Events *events);

static inline CourseStep course_step(const Course *course) {
    return course->steps[course->at];
}

int course_goal(const Course *course);

#endif
