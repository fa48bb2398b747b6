#include "app/screens/lab.h"

#include "app/lab/draw.h"
#include "app/lab/saved.h"
#include "app/screens/play.h"
#include "app/ui/text_prompt.h"
#include "platform/clipboard.h"
#include "proof/table_text.h"

#include <string.h>

static void sound_if(App *app, bool changed) {
    audio_play(app->audio, changed ? SOUND_MENU_ACCEPT : SOUND_REFUSED);
}

/* The Lab's seed is the player's to choose, which the daily run's is not. */
static Rules undated(Rules rules) {
    rules.mode = rules.mode == MODE_DAILY ? MODE_ENDLESS : rules.mode;
    return rules;
}

static bool take_code(LabState *lab_state, const char *text, Problem *problem) {
    Rules rules;
    if (!code_parse(text, strlen(text), &rules, problem)) {
        return false;
    }
    lab_state_set_rules(lab_state, undated(rules));
    return true;
}

static bool accept_seed(App *app, void *context, const char *text, Problem *problem) {
    LabState *lab_state = context;
    if (code_resembles(text, strlen(text))) {
        return take_code(lab_state, text, problem);
    }
    Rules rules = *lab_state_rules(lab_state);
    rules.seed = text[0] == '\0' ? app_draw_seed(app) : rules_seed_from_text(text);
    lab_state_set_rules(lab_state, rules);
    return true;
}

static bool accept_first_row(App *app, void *context, const char *text, Problem *problem) {
    (void)app;
    LabState *lab_state = context;
    Rules rules = *lab_state_rules(lab_state);
    if (!first_row_parse(text, &rules.first_row, &rules.width, problem)) {
        return false;
    }
    const char *fault = rules_check_playable(&rules);
    if (fault != NULL) {
        return problem_set(problem, "%s", fault);
    }
    lab_state_set_rules(lab_state, rules);
    return true;
}

static void ask_first_row(App *app, LabState *lab_state) {
    char cells[ROW_MAX_COLUMNS + 1];
    row_text(lab_state_rules(lab_state)->first_row, lab_state_rules(lab_state)->width, cells);
    text_prompt_open(app, &(TextPrompt){"FIRST ROW",
                                        "# is a wall and . is floor. It sets the width too.", cells,
                                        "#.", accept_first_row, lab_state});
}

static void paste(App *app, LabState *lab_state) {
    char *text = clipboard_read();
    Rules rules = *lab_state_rules(lab_state);
    Problem problem;
    bool letters = text[0] != '\0' && table_is_letters(text);
    if (letters && table_parse(text, &rules.table, &problem)) {
        lab_state_set_rules(lab_state, rules);
        toast_show(&app->toast, "Table pasted");
    } else if (!letters && take_code(lab_state, text, &problem)) {
        toast_show(&app->toast, "Code pasted");
    } else {
        toast_warn(&app->toast, problem.text);
    }
    clipboard_free(text);
}

static void press_button(App *app, LabState *lab_state, Button button) {
    if (button == BUTTON_UNDO || button == BUTTON_REDO) {
        sound_if(app, lab_state_undo(lab_state, button == BUTTON_UNDO ? -1 : 1));
        return;
    }
    audio_play(app->audio, button == BUTTON_BACK ? SOUND_MENU_BACK : SOUND_MENU_ACCEPT);
    if (button == BUTTON_PLAY) {
        play_open(app, lab_state_rules(lab_state), false);
    } else if (button == BUTTON_VIEW) {
        lab_state_show(lab_state, (View)((lab_state->view + 1) % VIEW_COUNT));
    } else if (button == BUTTON_SAVE) {
        saved_open_naming(app, lab_state);
    } else if (button == BUTTON_LOAD) {
        saved_open_list(app, lab_state);
    } else if (button == BUTTON_COPY) {
        app_copy_code(app, lab_state_rules(lab_state));
    } else {
        screen_pop(app);
    }
}

static void turn(App *app, LabState *lab_state, int step) {
    sound_if(app, lab_state_set_rules(
                      lab_state, edit_turn(*lab_state_rules(lab_state), lab_state->focus, step)));
}

static void select_knob(App *app, LabState *lab_state, Knob knob) {
    const Rules *rules = lab_state_rules(lab_state);
    if (knob == KNOB_PRESET) {
        saved_open_list(app, lab_state);
    } else if (knob == KNOB_SEED) {
        text_prompt_open(app,
                         &(TextPrompt){"SEED", "Any text, a code, or nothing for a fresh seed.",
                                       .accept = accept_seed, .context = lab_state});
    } else if (knob == KNOB_FIRST_ROW) {
        ask_first_row(app, lab_state);
    } else if (knob == KNOB_WIDTH && edit_turn(*rules, lab_state->focus, 1).width == rules->width) {
        turn(app, lab_state, ROW_MIN_WIDTH - rules->width); /* round again from the narrowest */
    } else {
        turn(app, lab_state, 1);
    }
}

static void select_focus(App *app, LabState *lab_state) {
    int index = lab_state->focus.index;
    switch (lab_state->focus.kind) {
    case CONTROL_KNOB:
        select_knob(app, lab_state, (Knob)index);
        break;
    case CONTROL_PROOF:
        sound_if(app, lab_state->prover.findings[index].answer == ANSWER_NO);
        if (lab_state->prover.findings[index].answer == ANSWER_NO) {
            lab_state_show_witness(lab_state, (Property)index);
        }
        break;
    case CONTROL_VIEW:
        sound_if(app, true);
        lab_state_show(lab_state, (View)index);
        break;
    case CONTROL_MAZE:
        sound_if(app, true);
        lab_state->paused = !lab_state->paused;
        break;
    case CONTROL_BUTTON:
        press_button(app, lab_state, (Button)index);
        break;
    default:
        turn(app, lab_state, 1);
    }
}

static void focus_on(App *app, LabState *lab_state, Control control) {
    if (!control_is(lab_state->focus, control.kind, control.index)) {
        lab_state->focus = control;
        audio_play(app->audio, SOUND_MENU_MOVE);
    }
}

static void handle_mouse(App *app, LabState *lab_state, const UiEvent *event) {
    Control control;
    if (!control_at(event->at.x, event->at.y, &control)) {
        return;
    }
    focus_on(app, lab_state, control);
    if (event->type != UI_CLICK) {
        return;
    }
    for (int step = -1; step <= 1 && control.kind == CONTROL_KNOB; step += 2) {
        if (screen_points_at(event, control_arrow_box((Knob)control.index, step))) {
            turn(app, lab_state, step);
            return;
        }
    }
    select_focus(app, lab_state);
}

/* BUTTON_COUNT if the press is not a button's own key. */
static Button button_of(Press press) {
    if (press.nav == NAV_NONE && (press.key == KEY_PAD_START || press.letter == 'p')) {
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

static void handle_press(App *app, LabState *lab_state, Press press) {
    Button button = button_of(press);
    if (press.key == KEY_TAB) {
        focus_on(app, lab_state, (Control){(lab_state->focus.kind + 1) % CONTROL_KINDS, 0});
    } else if (press.nav <= NAV_RIGHT) {
        focus_on(app, lab_state, control_beside(lab_state->focus, (Dir)press.nav));
    } else if (press.nav == NAV_PREVIOUS || press.nav == NAV_NEXT) {
        turn(app, lab_state, press.nav == NAV_NEXT ? 1 : -1);
    } else if (press.nav == NAV_ACCEPT && !press.repeat) {
        select_focus(app, lab_state);
    } else if (button != BUTTON_COUNT && (!press.repeat || button == BUTTON_UNDO)) {
        press_button(app, lab_state, button);
    }
}

static void handle(App *app, void *state, const UiEvent *event) {
    LabState *lab_state = state;
    if (event->type == UI_PRESS) {
        handle_press(app, lab_state, event->press);
    } else if (event->type == UI_POINT || event->type == UI_CLICK) {
        handle_mouse(app, lab_state, event);
    } else if (event->type == UI_COPY) {
        press_button(app, lab_state, BUTTON_COPY);
    } else if (event->type == UI_PASTE) {
        paste(app, lab_state);
    }
}

static void update(App *app, void *state, Nanos elapsed) {
    (void)app;
    lab_state_update(state, elapsed);
}

static void draw(App *app, void *state, Canvas *canvas) {
    lab_draw_frame(app, canvas, state);
    lab_draw_rules(canvas, state);
    lab_draw_findings(canvas, state);
}

static void close_lab(App *app, void *state) {
    LabState *lab_state = state;
    Problem problem;
    if (lab_state->history.now > 0 && lab_state_preset_name(lab_state) == NULL &&
        !saved_put(app, "Last visit", lab_state_rules(lab_state), &problem)) {
        toast_warn(&app->toast, problem.text);
    }
    lab_state_free(lab_state);
}

void lab_open(App *app, const Rules *rules) {
    static const Screen SCREEN = {
        "lab",        sizeof(LabState),  .handle = handle, .update = update,
        .draw = draw, .close = close_lab};
    LabState *lab_state = screen_push(app, &SCREEN);
    if (lab_state != NULL) {
        Rules start = undated(*rules);
        lab_state_start(lab_state, &start);
    }
}
