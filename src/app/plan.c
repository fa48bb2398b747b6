#include "app/plan.h"

#include "app/seed_text.h"
#include "sim/presets.h"

#include <string.h>

bool plan_is_random(const Plan *plan) {
    return !plan->seeded && plan->rules.mode != MODE_DAILY;
}

Rules plan_rules(const Plan *plan) {
    Rules rules = plan->rules;
    rules.seed = !plan->seeded && rules.mode == MODE_DAILY ? (uint64_t)clock_today() : rules.seed;
    return rules;
}

Rules plan_draw(App *app, const Plan *plan) {
    Rules rules = plan_rules(plan);
    rules.seed = plan_is_random(plan) ? app_draw_seed(app) : rules.seed;
    return rules;
}

void plan_set_mode(Plan *plan, Mode mode) {
    plan->seeded = plan->seeded && mode != MODE_DAILY;
    plan->rules.mode = mode;
    plan->rules.distance = mode == MODE_SPRINT ? 120 : 0;
}

void plan_set_preset(Plan *plan, int preset) {
    plan->rules = preset_for_run((Preset)preset, &plan->rules);
}

bool plan_read(Plan *plan, const char *given, Problem *problem) {
    Rules rules = plan->rules;
    SeedText meant = seed_text_meant(given);
    const char *text = meant.text;
    if (meant.kind == MEANT_SEVERAL_CODES) {
        return problem_set(problem, "that holds more than one code: keep the one that you want");
    }
    if (meant.kind == MEANT_CODE) {
        if (!code_parse(text, strlen(text), &rules, problem)) {
            return false;
        }
        const char *fault = rules_check_playable(&rules);
        if (fault != NULL) {
            return problem_set(problem, "%s", fault);
        }
    } else {
        rules.seed = rules_seed_from_text(text);
        rules.mode = rules.mode == MODE_DAILY && *text != '\0' ? MODE_ENDLESS : rules.mode;
    }
    *plan = (Plan){rules, *text != '\0'};
    return true;
}

void plan_title(const Rules *rules, char title[CATEGORY_TITLE_SIZE]) {
    record_rules_title(rules, title);
    SDL_strupr(title);
}
