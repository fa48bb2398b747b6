#include "app/lab/draw.h"

#include "app/ui/page.h"
#include "maze/table.h"
#include "sim/names.h"
#include "view/decor.h"

#include <string.h>

enum { HELP_TOP = 238, HELP_SIZE = 128 };

void lab_draw_panel(Canvas *canvas, Box box, const char *title, const char *note) {
    canvas_panel(canvas, box);
    canvas_text(canvas, box.x + 5, box.y + 4, lab_ink(canvas->theme->accent, ALIGN_LEFT), title);
    canvas_text(canvas, box.x + box.w - 5, box.y + 4, lab_ink(canvas->theme->dim, ALIGN_RIGHT),
                note);
}

Box lab_draw_focus(Canvas *canvas, const LabState *lab_state, ControlKind kind, int index) {
    Box box = control_box((Control){kind, index});
    if (control_is(lab_state->focus, kind, index)) {
        canvas_rect(canvas, box, canvas->theme->selection);
        canvas_frame(canvas, box, canvas->theme->accent);
    }
    return box;
}

static void entry_help(const LabState *lab_state, int index, char help[HELP_SIZE]) {
    static const char *const WRITES[ENTRY_KINDS] = {"floor", "a wall", "a coin toss"};
    uint32_t total = 0;
    for (int i = 0; i < TABLE_ENTRIES; i++) {
        total += lab_state->sample.uses[i];
    }
    snprintf(
        help, HELP_SIZE,
        "With %d%d to its left and %d%d%d above, a new cell is %s. It decides %.1f%% of cells.",
        index >> 4, index >> 3 & 1, index >> 2 & 1, index >> 1 & 1, index & 1,
        WRITES[table_get(lab_state_rules(lab_state)->table, index)],
        total == 0 ? 0.0 : 100.0 * lab_state->sample.uses[index] / total);
}

static const char *knob_help(const Rules *rules, Knob knob) {
    static const char *const GENERATORS[ALGO_COUNT] = {
        "Each cell follows from five neighbours, through the table.",
        "The random diagonals of the Commodore 64 one-liner.",
        "One coin flip for each room: perfect, with long halls.",
        "Chambers of four binary trees, whose halls cross in the centre.",
        "An endless perfect maze, made one row at a time.",
        "The next generator at each zone."};
    static const char *const EDGES[EDGES_COUNT] = {
        "Beyond a row's ends the table sees chance, as it shipped in 1982.",
        "The inventors' difficulty bit: with it, the 1982 table never blocks.",
        "Beyond a row's ends the table sees plain walls."};
    static const char *const OTHERS[KNOB_COUNT] = {
        [KNOB_PRESET] = "Choose a built-in preset, or one that you saved.",
        [KNOB_SEED] = "Type a seed or a code, or step to the next seed.",
        [KNOB_WIDTH] = "Generated cells in a row: up to 14, or 28 with the mirror off.",
        [KNOB_FIRST_ROW] = "The row that the table starts from. Type one, or step through doors."};
    return knob == KNOB_GENERATOR ? GENERATORS[rules->algo]
           : knob == KNOB_EDGES   ? EDGES[rules_edges(rules)]
                                  : OTHERS[knob];
}

static const char *plain_help(const LabState *lab_state) {
    static const char *const PROOFS[PROPERTY_COUNT] = {
        "Is there a way down for every toss of the coins? Select a no to see its witness.",
        "Is there never a way round in a circle? Select a no to see its witness.",
        "Is no floor ever walled in? Select a no to see its witness.",
        "One way down, no loops and no pockets, at every length? Select a no to see why not."};
    static const char *const VIEWS[VIEW_COUNT] = {
        "The rows as the generator writes them, with no guard.", "The rows as you will play them.",
        "A shortest maze that the table can write, and that shows a fault."};
    static const char *const BUTTONS[BUTTON_COUNT] = {
        "Play these rules, on this seed.",
        "Switch the preview between raw, guarded and the prover's witness.",
        "Take back the last change.",
        "Make the change again.",
        "Save these rules as a preset, under a name.",
        "Load a preset, or delete one that you saved.",
        "Copy the code of these rules. Ctrl+V pastes a code, or the 32 letters of a table.",
        "Leave the Lab. Changes that you have not saved are kept as the preset Last visit."};
    int index = lab_state->focus.index;
    switch (lab_state->focus.kind) {
    case CONTROL_KNOB:
        return knob_help(lab_state_rules(lab_state), (Knob)index);
    case CONTROL_PROOF:
        return PROOFS[index];
    case CONTROL_VIEW:
        return VIEWS[index];
    case CONTROL_BUTTON:
        return BUTTONS[index];
    default:
        return lab_state->paused ? "Select to let the preview scroll again."
                                 : "Select to hold the preview still.";
    }
}

static void draw_help(const App *app, Canvas *canvas, const LabState *lab_state) {
    char help[HELP_SIZE];
    Control focus = lab_state->focus;
    if (focus.kind == CONTROL_ENTRY) {
        entry_help(lab_state, focus.index, help);
    } else if (focus.kind == CONTROL_BIT) {
        snprintf(help, sizeof help, "Bit %d. %s.", focus.index, BIT_INFO[focus.index].effect);
    } else {
        snprintf(help, sizeof help, "%s", plain_help(lab_state));
    }
    TextStyle style = {canvas->theme->text, FONT_SMALL, .outline = true};
    canvas_text(canvas, 6, HELP_TOP, style, help);
    if (focus.kind == CONTROL_KNOB) {
        style.color = canvas->theme->dim;
        style.align = ALIGN_RIGHT;
        canvas_textf(canvas, CANVAS_WIDTH - 6, HELP_TOP, style, "%s / %s steps",
                     page_nav_key(app, NAV_PREVIOUS).text, page_nav_key(app, NAV_NEXT).text);
    }
}

static ControlLabel button_key(const App *app, Button button) {
    Layout layout = input_layout(app->controls.last_source);
    switch (button) {
    case BUTTON_PLAY:
        return layout == LAYOUT_PAD ? (ControlLabel){"START"} : (ControlLabel){"P"};
    case BUTTON_VIEW:
        return page_nav_key(app, NAV_EXTRA);
    case BUTTON_UNDO:
        return page_nav_key(app, NAV_OTHER);
    case BUTTON_COPY:
        return page_action_key(app, ACTION_COPY);
    case BUTTON_BACK:
        return page_nav_key(app, NAV_BACK);
    default:
        return (ControlLabel){"-"};
    }
}

static void draw_button(const App *app, Canvas *canvas, const LabState *lab_state, Button button) {
    static const char *const LABELS[BUTTON_COUNT] = {"Play", "View", "Undo", "Redo",
                                                     "Save", "Load", "Copy", "Back"};
    const History *history = &lab_state->history;
    const Theme *theme = canvas->theme;
    canvas_panel(canvas, control_box((Control){CONTROL_BUTTON, (int)button}));
    Box box = lab_draw_focus(canvas, lab_state, CONTROL_BUTTON, (int)button);
    bool idle = (button == BUTTON_UNDO && history->now == history->oldest) ||
                (button == BUTTON_REDO && history->now == history->newest);
    TextStyle style = lab_ink(idle ? theme->dim : theme->text, ALIGN_LEFT);
    style.color = button == BUTTON_PLAY ? theme->good : style.color;

    ControlLabel key = button_key(app, button);
    float label = canvas_text_width(canvas, style, LABELS[button]);
    float cap = canvas_text_width(canvas, style, key.text) + 10;
    bool keyed = strcmp(key.text, "-") != 0 && cap + label <= box.w - 2;
    float x = box.x + SDL_floorf((box.w - label - (keyed ? cap : 0)) / 2);
    if (keyed) {
        x += page_key_cap(canvas, x, box.y + 2, key.text) + 3;
    }
    canvas_text(canvas, x, box.y + 4, style, LABELS[button]);
}

void lab_draw_frame(const App *app, Canvas *canvas, const LabState *lab_state) {
    const Theme *theme = canvas->theme;
    decor_backdrop(canvas, app->clock);
    float x = 6 + canvas_text(canvas, 6, 6, (TextStyle){theme->accent, .outline = true}, "THE LAB");
    char code[CODE_SIZE];
    code_write(lab_state_rules(lab_state), code);
    TextStyle style = {theme->info, FONT_SMALL, ALIGN_RIGHT, .max_width = CANVAS_WIDTH - x - 44,
                       .outline = true};
    float width = canvas_text(canvas, CANVAS_WIDTH - 6, 6, style, code);
    style.color = theme->dim;
    canvas_text(canvas, CANVAS_WIDTH - 11 - width, 6, style, "Code");

    draw_help(app, canvas, lab_state);
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        draw_button(app, canvas, lab_state, button);
    }
}
