#include "app/ui/key_card.h"

enum { LINE = 15, SECOND_COLUMN = 108 };

ControlLabel key_card_moves(const App *app, Layout layout) {
    static const Action ORDER[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    ControlLabel label = {""};
    bool arrows = true;
    bool letters = true;
    for (int i = 0; i < DIR_COUNT; i++) {
        int code = app->settings.bindings[layout][ORDER[i]];
        ControlLabel key = control_label(layout, code);
        arrows = arrows && code == input_nav_code(layout, (Nav)ORDER[i]);
        letters = letters && key.text[1] == '\0';
        label.text[i] = key.text[0];
    }
    if (layout == LAYOUT_PAD) {
        return (ControlLabel){"STICK"};
    }
    return arrows ? (ControlLabel){"ARROWS"} : letters ? label : (ControlLabel){"KEYS"};
}

static void draw_pair(Canvas *canvas, float x, float y, ControlLabel key, const char *does) {
    x += page_key_cap(canvas, x, y, key.text) + 4;
    canvas_text(canvas, x, y + 2, (TextStyle){canvas->theme->text, .font = FONT_SMALL}, does);
}

/* The pad if that player has one, else their half of the keyboard. */
static Layout seat_layout(const Controls *controls, int player) {
    int source = SOURCE_COUNT - 1;
    while (source > 0 && (controls->seats[source] != player ||
                          (source >= SOURCE_FIRST_PAD &&
                           controls->pads[source - SOURCE_FIRST_PAD].controller == NULL))) {
        source--;
    }
    return input_layout(source);
}

static void draw_player(const App *app, Canvas *canvas, float x, float y, int player) {
    Layout layout = seat_layout(&app->controls, player);
    canvas_sprite(canvas, player == 0 ? SPRITE_PLAYER : SPRITE_PLAYER_TWO, 0, x, y, COLOR_WHITE);
    draw_pair(canvas, x + 16, y, key_card_moves(app, layout), "Move");
    draw_pair(canvas, x + SECOND_COLUMN, y,
              control_label(layout, app->settings.bindings[layout][ACTION_FIRE]), "Dig, build");
}

void key_card_draw(const App *app, Canvas *canvas, const Rules *rules, float x, float y) {
    bool pad = app->controls.last_source >= SOURCE_FIRST_PAD;
    float right = x + SECOND_COLUMN;
    if (rules->party != PARTY_SOLO) {
        draw_player(app, canvas, x, y, 0);
        draw_player(app, canvas, x, y + LINE, 1);
    } else {
        float used =
            pad ? 0 : page_key_cap(canvas, x, y, key_card_moves(app, LAYOUT_LEFT_KEYS).text) + 2;
        draw_pair(canvas, x + used, y, key_card_moves(app, pad ? LAYOUT_PAD : LAYOUT_RIGHT_KEYS),
                  "Move");
        draw_pair(canvas, right, y, page_action_key(app, ACTION_FIRE), "Dig, build");
        if (rules->mode == MODE_PRACTICE) {
            draw_pair(canvas, x, y + LINE, page_action_key(app, ACTION_REWIND), "Rewind");
            draw_pair(canvas, right, y + LINE, page_action_key(app, ACTION_SLOW), "Slow motion");
        } else {
            canvas_text(canvas, x, y + LINE + 2,
                        (TextStyle){canvas->theme->dim, .font = FONT_SMALL},
                        "Head down. Keep clear of the ceiling.");
        }
    }
    draw_pair(canvas, x, y + 2 * LINE,
              pad ? page_action_key(app, ACTION_PAUSE) : page_nav_key(app, NAV_BACK), "Pause");
    draw_pair(canvas, right, y + 2 * LINE, page_action_key(app, ACTION_RESTART), "Restart");
}
