#include "app/screens/lesson.h"

#include "app/preferences.h"
#include "app/screens/start.h"
#include "app/ui/key_card.h"
#include "sim/presets.h"
#include "view/scene.h"

typedef enum { STEP_MOVE, STEP_DIG, STEP_PUSH, STEP_DONE } Step;

enum {
    LESSON_SEED = 1982,
    MOVE_ROWS = 8,
    PUSH_ROWS = 10,
    READING_TICKS = 2 * TICKS_PER_SECOND,
    DONE_TICKS = 4 * TICKS_PER_SECOND
};

typedef struct {
    const Plan *then;
    Game game;
    Scene scene;
    Ticker ticker;
    Step step;
    int reading;  /* ticks for which the tomb stands still, so that new advice is read */
    bool moving;  /* false until a key is held, at first and after the player has been away */
    int progress; /* rows, or ticks, of this step */
} Lesson;

static void leave(App *app, const Lesson *lesson) {
    preferences_set(app, SETTING_TAUGHT, true);
    preferences_save(app);
    screen_pop(app);
    if (lesson->then != NULL) {
        plan_start(app, lesson->then);
    }
}

static void handle(App *app, void *state, const UiEvent *event) {
    Press press = event->press;
    if ((press.nav == NAV_BACK || press.action == ACTION_PAUSE) && !press.repeat) {
        leave(app, state);
    } else if (event->type == UI_AWAY) {
        ((Lesson *)state)->moving = false;
    }
}

static int goal(Step step) {
    static const int GOALS[] = {MOVE_ROWS, 1, PUSH_ROWS, DONE_TICKS};
    return GOALS[step];
}

static void tick(App *app, Lesson *lesson) {
    Game *game = &lesson->game;
    Input inputs[MAX_PLAYERS];
    Events events;
    input_take(&app->controls, inputs);
    lesson->moving = lesson->moving || inputs[0] != 0;
    if (lesson->step == STEP_DONE || !lesson->moving || lesson->reading > 0) {
        lesson->reading -= lesson->reading > 0;
        lesson->progress += lesson->step == STEP_DONE;
        scene_tick(&lesson->scene, game, NULL);
        return;
    }
    int64_t depth = game->depth;
    int64_t top = game->scroll.top;
    game_step(game, inputs, &events);
    scene_tick(&lesson->scene, game, &events);
    audio_follow(app->audio, game, &events);
    if (lesson->step == STEP_MOVE) {
        lesson->progress += game->depth > depth;
    } else if (lesson->step == STEP_DIG) {
        lesson->progress = game->players[0].make_breaks_used;
    } else {
        lesson->progress += game->pushing && game->scroll.top > top;
    }
    if (lesson->progress >= goal(lesson->step)) {
        lesson->step++;
        lesson->reading = READING_TICKS;
        lesson->progress = 0;
        audio_play(app->audio, lesson->step == STEP_DONE ? SOUND_FINISH : SOUND_ZONE);
    }
}

static void update(App *app, void *state, Nanos elapsed) {
    Lesson *lesson = state;
    int speed = app_setting(app, SETTING_GAME_SPEED);
    for (int ticks = ticker_advance(&lesson->ticker, elapsed, speed); ticks > 0; ticks--) {
        tick(app, lesson);
    }
    if (lesson->step == STEP_DONE && lesson->progress >= DONE_TICKS) {
        leave(app, lesson);
    }
}

static void draw_list(const App *app, const Lesson *lesson, Canvas *canvas) {
    static const char *const NAMES[STEP_DONE] = {"MOVE", "DIG", "PUSH"};
    const Theme *theme = canvas->theme;
    Box box = {4, 72, 112, 112};
    canvas_panel(canvas, box);
    canvas_text(canvas, box.x + box.w / 2, box.y + 9,
                (TextStyle){theme->accent, .align = ALIGN_CENTER}, "LESSON");
    for (Step step = 0; step < STEP_DONE; step++) {
        bool done = step < lesson->step;
        Color ink = done ? theme->good : step == lesson->step ? theme->text : theme->dim;
        Icon icon = done ? ICON_CHECK : step == lesson->step ? ICON_PLAY : ICON_DOT;
        float y = box.y + 30 + (float)step * 17;
        canvas_sprite(canvas, SPRITE_ICONS, (int)icon, box.x + 24, y, ink);
        canvas_text(canvas, box.x + 40, y, (TextStyle){.color = ink}, NAMES[step]);
    }
    float x = box.x + 24;
    x += page_key_cap(canvas, x, box.y + 90, page_nav_key(app, NAV_BACK).text);
    canvas_text(canvas, x + 5, box.y + 92, (TextStyle){theme->dim, .font = FONT_SMALL}, "Skip");
}

static void write_advice(const App *app, Step step, char *text, size_t size) {
    bool pad = app->controls.last_source >= SOURCE_FIRST_PAD;
    if (step == STEP_MOVE && pad) {
        snprintf(text, size,
                 "Steer with the stick or the D-pad. The maze rises, and the ceiling "
                 "kills, so find a way down.");
    } else if (step == STEP_MOVE) {
        snprintf(text, size,
                 "Steer with %s or %s. The maze rises, and the ceiling kills, so find a way down.",
                 key_card_moves(app, LAYOUT_LEFT_KEYS).text,
                 key_card_moves(app, LAYOUT_RIGHT_KEYS).text);
    } else if (step == STEP_DIG) {
        snprintf(text, size,
                 "Face a wall, hold %s to aim, and let go. On open floor, the same key builds a "
                 "wall.",
                 page_action_key(app, ACTION_FIRE).text);
    } else {
        snprintf(text, size, "%s",
                 step == STEP_PUSH
                     ? "Run below the arrows to push the view. You see less ahead, but "
                       "your score multiplies."
                     : "Now the dead wake. Dodge them, or build a wall on one to "
                       "entomb it.");
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    static const char *const HEADINGS[] = {"HEAD DOWN", "USE A MAKE-BREAK", "PUSH THE VIEW",
                                           "WELL DONE"};
    const Lesson *lesson = state;
    const Theme *theme = canvas->theme;
    const float middle = CANVAS_WIDTH / 2.0F;
    scene_draw(&lesson->scene, canvas, &lesson->game,
               (SceneFrame){.fraction = ticker_blend(&lesson->ticker)});
    draw_list(app, lesson, canvas);
    char advice[200];
    write_advice(app, lesson->step, advice, sizeof advice);
    Box box = {364, 72, 112, 112};
    canvas_panel(canvas, box);
    /* Draws attention to the advice while the game waits. */
    if (lesson->reading > 0 || !lesson->moving) {
        canvas_frame(canvas, (Box){box.x - 1, box.y - 1, box.w + 2, box.h + 2}, theme->accent);
        canvas_sprite_in(canvas, SPRITE_ICONS, ICON_DOWN,
                         (Box){box.x + box.w / 2 - 8, box.y - 22, 16, 16}, theme->accent);
    }
    canvas_paragraph(canvas, box.x + 8, box.y + 9,
                     (TextStyle){theme->text, FONT_SMALL, .max_width = box.w - 16}, advice);
    float part = (float)lesson->progress / (float)goal(lesson->step);
    canvas_frame(canvas, (Box){box.x + 8, box.y + 94, 96, 8}, theme->border);
    canvas_rect(canvas, (Box){box.x + 10, box.y + 96, 92 * part, 4}, theme->good);
    /* The heading gives way to a player who is near the ceiling. */
    if (lesson->game.players[0].actor.cell.y - lesson->game.scroll.top > 6) {
        canvas_panel(canvas, (Box){middle - 76, 30, 152, 22});
        canvas_text(canvas, middle, 37, (TextStyle){theme->accent, .align = ALIGN_CENTER},
                    HEADINGS[lesson->step]);
    }
}

static const Screen SCREEN = {"lesson",         sizeof(Lesson),   .keeps_awake = true,
                              .handle = handle, .update = update, .draw = draw};

const Game *lesson_game(const App *app) {
    const Lesson *lesson = screen_find(app, &SCREEN);
    return lesson != NULL ? &lesson->game : NULL;
}

void lesson_open(App *app, const Plan *then) {
    Lesson *lesson = screen_push(app, &SCREEN);
    if (lesson == NULL) {
        return;
    }
    Rules rules = preset_rules(PRESET_STROLL);
    rules.seed = LESSON_SEED;
    rules.mode = MODE_PRACTICE;
    rules_set_bit(&rules, BIT_ZOMBIES, false);
    lesson->then = then;
    game_start(&lesson->game, &rules);
    scene_reset(&lesson->scene, &lesson->game);
    input_seat_usual(&app->controls, 1);
    input_settle(&app->controls);
}
