#include "app/screens/lab.h"

#include "app/lab/draw.h"
#include "app/lab/saved.h"
#include "app/screens/play.h"
#include "app/ui/entry.h"
#include "format/table_text.h"

#include <string.h>

static void sound_if(App *app, bool changed) {
    audio_play(app->audio, changed ? SOUND_MENU_ACCEPT : SOUND_REFUSED);
}

/* The Lab's seed is the player's to choose, which the daily run's is not. */
static Rules undated(Rules rules) {
    rules.mode = rules.mode == MODE_DAILY ? MODE_ENDLESS : rules.mode;
    return rules;
}

static bool take_code(Bench *bench, const char *text, Problem *problem) {
    Rules rules;
    if (!code_parse(text, strlen(text), &rules, problem)) {
        return false;
    }
    bench_set_rules(bench, undated(rules));
    return true;
}

static bool accept_seed(App *app, void *context, const char *text, Problem *problem) {
    Bench *bench = context;
    if (code_resembles(text, strlen(text))) {
        return take_code(bench, text, problem);
    }
    Rules rules = *bench_rules(bench);
    rules.seed = text[0] == '\0' ? app_draw_seed(app) : rules_seed_from_text(text);
    bench_set_rules(bench, rules);
    return true;
}

static bool accept_first_row(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    Bench *bench = context;
    Rules rules = *bench_rules(bench);
    if (!first_row_parse(text, &rules.first_row, &rules.width, problem)) {
        return false;
    }
    const char *fault = rules_check_playable(&rules);
    if (fault != NULL) {
        return problem_set(problem, "%s", fault);
    }
    bench_set_rules(bench, rules);
    return true;
}

static void ask_first_row(App *app, Bench *bench) {
    char cells[ROW_MAX_COLUMNS + 1];
    row_text(bench_rules(bench)->first_row, bench_rules(bench)->width, cells);
    entry_open(app,
               &(EntryRequest){"FIRST ROW", "# is a wall and . is floor. It sets the width too.",
                               cells, "#.", accept_first_row, bench});
}

static void paste(App *app, Bench *bench) {
    char *text = SDL_GetClipboardText();
    Rules rules = *bench_rules(bench);
    Problem problem;
    bool letters = text[0] != '\0' && table_is_letters(text);
    if (letters && table_parse(text, &rules.table, &problem)) {
        bench_set_rules(bench, rules);
        toast_show(&app->toast, "Table pasted");
    } else if (!letters && take_code(bench, text, &problem)) {
        toast_show(&app->toast, "Code pasted");
    } else {
        toast_warn(&app->toast, problem.text);
    }
    SDL_free(text);
}

static void press_button(App *app, Bench *bench, Button button) {
    if (button == BUTTON_UNDO || button == BUTTON_REDO) {
        sound_if(app, bench_undo(bench, button == BUTTON_UNDO ? -1 : 1));
        return;
    }
    audio_play(app->audio, button == BUTTON_BACK ? SOUND_MENU_BACK : SOUND_MENU_ACCEPT);
    if (button == BUTTON_PLAY) {
        play_open(app, bench_rules(bench), false);
    } else if (button == BUTTON_VIEW) {
        bench_show(bench, (View)((bench->view + 1) % VIEW_COUNT));
    } else if (button == BUTTON_SAVE) {
        saved_open_naming(app, bench);
    } else if (button == BUTTON_LOAD) {
        saved_open_list(app, bench);
    } else if (button == BUTTON_COPY) {
        app_copy_code(app, bench_rules(bench));
    } else {
        screen_pop(app);
    }
}

static void turn(App *app, Bench *bench, int step) {
    sound_if(app, bench_set_rules(bench, edit_turn(*bench_rules(bench), bench->focus, step)));
}

static void select_knob(App *app, Bench *bench, Knob knob) {
    const Rules *rules = bench_rules(bench);
    if (knob == KNOB_PRESET) {
        saved_open_list(app, bench);
    } else if (knob == KNOB_SEED) {
        entry_open(app, &(EntryRequest){"SEED", "Any text, a code, or nothing for a fresh seed.",
                                        .accept = accept_seed, .context = bench});
    } else if (knob == KNOB_FIRST_ROW) {
        ask_first_row(app, bench);
    } else if (knob == KNOB_WIDTH && edit_turn(*rules, bench->focus, 1).width == rules->width) {
        turn(app, bench, ROW_MIN_WIDTH - rules->width); /* round again from the narrowest */
    } else {
        turn(app, bench, 1);
    }
}

static void select_focus(App *app, Bench *bench) {
    int index = bench->focus.index;
    switch (bench->focus.kind) {
    case CONTROL_KNOB:
        select_knob(app, bench, (Knob)index);
        break;
    case CONTROL_PROOF:
        sound_if(app, bench->prover.findings[index].answer == ANSWER_NO);
        if (bench->prover.findings[index].answer == ANSWER_NO) {
            bench_show_witness(bench, (Property)index);
        }
        break;
    case CONTROL_VIEW:
        sound_if(app, true);
        bench_show(bench, (View)index);
        break;
    case CONTROL_MAZE:
        sound_if(app, true);
        bench->paused = !bench->paused;
        break;
    case CONTROL_BUTTON:
        press_button(app, bench, (Button)index);
        break;
    default:
        turn(app, bench, 1);
    }
}

static void focus_on(App *app, Bench *bench, Control control) {
    if (!control_is(bench->focus, control.kind, control.index)) {
        bench->focus = control;
        audio_play(app->audio, SOUND_MENU_MOVE);
    }
}

static void handle_mouse(App *app, Bench *bench, const UiEvent *event) {
    Control control;
    if (!control_at(event->at.x, event->at.y, &control)) {
        return;
    }
    focus_on(app, bench, control);
    if (event->type != UI_CLICK) {
        return;
    }
    for (int step = -1; step <= 1 && control.kind == CONTROL_KNOB; step += 2) {
        if (screen_points_at(event, control_arrow_box((Knob)control.index, step))) {
            turn(app, bench, step);
            return;
        }
    }
    select_focus(app, bench);
}

/* BUTTON_COUNT if the press is not a button's own key. */
static Button button_of(Press press) {
    if (press.nav == NAV_NONE && press.code == lab_play_code(input_layout(press.source))) {
        return BUTTON_PLAY;
    }
    switch (press.nav) {
    case NAV_EXTRA:
        return BUTTON_VIEW;
    case NAV_OTHER:
        return BUTTON_UNDO;
    case NAV_BACK:
        return BUTTON_BACK;
    default:
        return press.nav == NAV_NONE && press.action == ACTION_COPY ? BUTTON_COPY : BUTTON_COUNT;
    }
}

static void handle_press(App *app, Bench *bench, Press press) {
    Button button = button_of(press);
    if (press.nav == NAV_NEXT && press.source < SOURCE_FIRST_PAD &&
        press.code == SDL_SCANCODE_TAB) {
        focus_on(app, bench, (Control){(bench->focus.kind + 1) % CONTROL_KINDS, 0});
    } else if (press.nav <= NAV_RIGHT) {
        focus_on(app, bench, control_beside(bench->focus, (Dir)press.nav));
    } else if (press.nav == NAV_PREVIOUS || press.nav == NAV_NEXT) {
        turn(app, bench, press.nav == NAV_NEXT ? 1 : -1);
    } else if (press.nav == NAV_ACCEPT && !press.repeat) {
        select_focus(app, bench);
    } else if (button != BUTTON_COUNT && (!press.repeat || button == BUTTON_UNDO)) {
        press_button(app, bench, button);
    }
}

static void handle(App *app, void *state, const UiEvent *event) {
    Bench *bench = state;
    if (event->type == UI_PRESS) {
        handle_press(app, bench, event->press);
    } else if (event->type == UI_POINT || event->type == UI_CLICK) {
        handle_mouse(app, bench, event);
    } else if (event->type == UI_COPY) {
        press_button(app, bench, BUTTON_COPY);
    } else if (event->type == UI_PASTE) {
        paste(app, bench);
    }
}

static void update(App *app, void *state, Nanos elapsed) {
    (void)app;
    bench_update(state, elapsed);
}

static void draw(App *app, void *state, Canvas *canvas) {
    lab_draw_frame(app, canvas, state);
    lab_draw_rules(canvas, state);
    lab_draw_findings(canvas, state);
}

static void close_lab(App *app, void *state) {
    Bench *bench = state;
    Problem problem;
    if (bench->history.now > 0 && bench_preset_name(bench) == NULL &&
        !saved_put(app, "Last visit", bench_rules(bench), &problem)) {
        toast_warn(&app->toast, problem.text);
    }
    bench_free(bench);
}

void lab_open(App *app, const Rules *rules) {
    static const Screen SCREEN = {
        "lab", sizeof(Bench), .handle = handle, .update = update, .draw = draw, .close = close_lab};
    Bench *bench = screen_push(app, &SCREEN);
    if (bench != NULL) {
        Rules start = undated(*rules);
        bench_start(bench, &start);
    }
}
