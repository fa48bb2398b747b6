/* The run that the menus are set up to start. */
#ifndef TOMBFALL_APP_PLAN_H
#define TOMBFALL_APP_PLAN_H

#include "app/app.h"
#include "store/record.h"

typedef struct {
    Rules rules;
    /* The player chose the seed. Otherwise each run draws one, or the daily takes the date. */
    bool seeded;
} Plan;

/* Whether each run draws a new seed. */
bool plan_is_random(const Plan *plan);

/* The rules, with today's seed if it is the daily. A random seed is not drawn yet. */
Rules plan_rules(const Plan *plan);

/* The same, with a random seed drawn. */
Rules plan_draw(App *app, const Plan *plan);

void plan_set_mode(Plan *plan, Mode mode);

/* Keeps the seed, the mode and the party. */
void plan_set_preset(Plan *plan, int preset);

/* Reads what was meant, as app/seed_text.h judges it. A code sets all of the rules, and other text
 * sets the seed. Empty text asks for a random seed. */
bool plan_read(Plan *plan, const char *given, Problem *problem);

/* Such as "ARCADE SPRINT 300". */
void plan_title(const Rules *rules, char title[CATEGORY_TITLE_SIZE]);

#endif
