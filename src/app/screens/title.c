#include "app/screens/title.h"

#include "app/attract.h"
#include "app/screens/how_to_play.h"
#include "app/screens/lab.h"
#include "app/screens/lesson.h"
#include "app/screens/options.h"
#include "app/screens/records.h"
#include "app/screens/scores.h"
#include "app/screens/setup.h"
#include "app/screens/start.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "store/records.h"
#include "view/decor.h"

#include <inttypes.h>

enum {
    ITEM_PLAY,
    ITEM_MODES,
    ITEM_DAILY,
    ITEM_TWO,
    ITEM_SEED,
    ITEM_SCORES,
    ITEM_RECORDS,
    ITEM_LAB,
    ITEM_SETTINGS,
    ITEM_GUIDE,
    ITEM_QUIT
};

#define MENU_BOX ((Box){4, 72, 112, 173})
#define SCORES_BOX ((Box){364, 72, 112, 173})

typedef struct {
    Plan plan;
    Attract attract;
    HighScores scores;
    Menu menu;
    char play_help[2 * CATEGORY_TITLE_SIZE];
} Title;

static void start_daily(App *app, const Plan *plan) {
    Plan daily = *plan;
    daily.rules.party = PARTY_SOLO;
    plan_set_mode(&daily, MODE_DAILY);
    plan_start(app, &daily);
}

static void open_lab(App *app, const Plan *plan) {
    Rules rules = plan_draw(app, plan);
    lab_open(app, &rules);
}

static void choose(App *app, Title *title, int id) {
    Plan *plan = &title->plan;
    switch (id) {
    case ITEM_PLAY:
        (app_setting(app, SETTING_TAUGHT) ? plan_start : lesson_open)(app, plan);
        break;
    case ITEM_TWO:
        plan->rules.party = plan->rules.party == PARTY_SOLO ? PARTY_COOP : plan->rules.party;
        setup_open(app, plan);
        break;
    case ITEM_MODES:
        setup_open(app, plan);
        break;
    case ITEM_DAILY:
        start_daily(app, plan);
        break;
    case ITEM_SEED:
        setup_ask_seed(app, plan);
        break;
    case ITEM_SCORES:
        scores_open(app, &plan->rules, 0);
        break;
    case ITEM_RECORDS:
        records_screen_open(app);
        break;
    case ITEM_LAB:
        open_lab(app, plan);
        break;
    case ITEM_SETTINGS:
        options_open(app);
        break;
    case ITEM_GUIDE:
        how_to_play_open(app);
        break;
    case ITEM_QUIT:
        screen_pop(app);
        break;
    case MENU_BACK:
        title->menu.cursor = title->menu.count - 1;
        break;
    default:
        break;
    }
}

/* Other screens change the plan, so say what PLAY would start now. */
static void refresh(App *app, Title *title) {
    const Plan *plan = &title->plan;
    char rules[CATEGORY_TITLE_SIZE];
    Rules planned = plan_rules(plan);
    Category category = record_category(&planned, plan_is_random(plan));
    record_title(&category, rules);
    snprintf(title->play_help, sizeof title->play_help, "Go down: %s.", rules);
    Problem problem;
    if (!records_load_high_scores(app->folder, &plan->rules, &title->scores, &problem)) {
        toast_warn(&app->toast, problem.text);
    }
}

static void handle(App *app, void *state, const UiEvent *event) {
    Title *title = state;
    Press press = event->press;
    if (event->type == UI_SHOWN) {
        refresh(app, title);
    } else if (event->type == UI_PASTE) {
        setup_paste(app, &title->plan);
    } else if (press.key == KEY_PAD_START) {
        choose(app, title, ITEM_PLAY);
    } else {
        choose(app, title, menu_handle(&title->menu, app, event).id);
    }
}

static void update(App *app, void *state, Nanos elapsed) {
    (void)app;
    attract_update(&((Title *)state)->attract, elapsed);
}

static void draw_scores(const Title *title, Canvas *canvas) {
    const Theme *theme = canvas->theme;
    Box box = SCORES_BOX;
    float middle = box.x + box.w / 2;
    char rules[CATEGORY_TITLE_SIZE];
    plan_title(&title->plan.rules, rules);
    canvas_panel(canvas, box);
    canvas_text(canvas, middle, box.y + 8, (TextStyle){theme->accent, .align = ALIGN_CENTER},
                "HIGH SCORES");
    TextStyle small = {theme->info, FONT_SMALL, ALIGN_CENTER, .max_width = box.w - 8};
    canvas_paragraph(canvas, middle, box.y + 21, small, rules);
    for (int i = 0; i < MAX_HIGH_SCORES; i++) {
        const RecordedRun *entry = &title->scores.entries[i];
        bool held = i < title->scores.count;
        float y = box.y + 46 + (float)(12 * i);
        small = (TextStyle){theme->dim, FONT_SMALL, ALIGN_RIGHT, .max_width = 56};
        canvas_textf(canvas, box.x + 18, y, small, "%d", i + 1);
        small.color = !held ? theme->dim : i == 0 ? theme->accent : theme->text;
        canvas_textf(canvas, box.x + box.w - 8, y, small, "%" PRId64, held ? entry->score : 0);
        small.align = ALIGN_LEFT;
        canvas_text(canvas, box.x + 25, y, small,
                    held && entry->initials[0] != '\0' ? entry->initials : "---");
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    Title *title = state;
    const Theme *theme = canvas->theme;
    attract_draw(&title->attract, canvas);
    for (int y = 0; y < 88; y += 2) { /* the maze fades up into the dark, behind the logo */
        canvas_rect(canvas, (Box){0, (float)y, CANVAS_WIDTH, 2},
                    color_fade(theme->background, (float)(88 - y) / 44));
    }
    decor_logo(canvas, CANVAS_WIDTH / 2.0F, 10, app->clock);
    canvas_panel(canvas, MENU_BOX);
    menu_draw(&title->menu, canvas);
    draw_scores(title, canvas);

    canvas_rect(canvas, (Box){0, 252, CANVAS_WIDTH, 18}, theme->background);
    canvas_rect(canvas, (Box){0, 252, CANVAS_WIDTH, 1}, theme->border);
    float key = page_key_cap(canvas, 6, 255, page_nav_key(app, NAV_ACCEPT).text);
    canvas_text(canvas, key + 11, 257, (TextStyle){theme->text, FONT_SMALL, .max_width = 390},
                menu_current(&title->menu)->help);
    canvas_text(canvas, CANVAS_WIDTH - 6, 257,
                (TextStyle){theme->dim, FONT_SMALL, .align = ALIGN_RIGHT}, TOMBFALL_VERSION);
}

void title_open(App *app, const Plan *plan) {
    static const Screen SCREEN = {"title", sizeof(Title), .handle = handle, .update = update,
                                  .draw = draw};
    Title *title = screen_push(app, &SCREEN);
    if (title == NULL) {
        return;
    }
    title->plan = *plan;
    attract_begin(&title->attract, app_draw_seed(app));
    Menu *menu = &title->menu;
    Box box = MENU_BOX;
    menu_begin(menu, (Box){box.x + 3, box.y + 4, box.w - 6, box.h - 8});
    menu_add(menu, ITEM_PLAY, "PLAY", title->play_help);
    menu_add(menu, ITEM_MODES, "MODES", "Endless, sprint, score attack or practice, by any rules.");
    menu_add(menu, ITEM_DAILY, "DAILY", "Today's maze, the same for everyone.");
    menu_add(menu, ITEM_TWO, "TWO PLAYERS", "Co-op or versus, on keys or pads.");
    menu_add(menu, ITEM_SEED, "ENTER SEED", "Type or paste a seed, or a code from a friend.");
    menu_add(menu, ITEM_SCORES, "HIGH SCORES", "The ten best for each set of rules.");
    menu_add(menu, ITEM_RECORDS, "RECORDS", "Your bests, their splits and their replays.");
    menu_add(menu, ITEM_LAB, "MAZE LAB", "Flip the difficulty bits, and rewrite the 1982 table.");
    menu_add(menu, ITEM_SETTINGS, "SETTINGS", "Picture, sound, controls and accessibility.");
    menu_add(menu, ITEM_GUIDE, "HOW TO PLAY", "The rules on one page, and the lesson.");
    menu_add(menu, ITEM_QUIT, "QUIT", "Leave the tomb.");
}
