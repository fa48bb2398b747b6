#include "app/app.h"

#include "platform/clipboard.h"
#include "replay/code.h"

uint64_t app_draw_seed(App *app) {
    return (uint64_t)random_below(&app->seeds, 1000000000);
}

void app_copy_code(App *app, const Rules *rules) {
    Problem problem;
    char code[CODE_SIZE];
    code_write(rules, code);
    if (clipboard_write(code, &problem)) {
        toast_show(&app->toast, "Copied %s", code);
    } else {
        toast_warn(&app->toast, problem.text);
    }
}
