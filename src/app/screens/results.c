#include "app/screens/results.h"

#include "app/plan.h"
#include "app/run_view.h"
#include "app/screens/scores.h"
#include "app/screens/watch.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "replay/clock_text.h"

#include <inttypes.h>

enum { ITEM_SCORES = NEXT_LEAVE + 1, ITEM_WATCH };
enum { SPLIT_LINES = 13 };

#define DEAF_TIME (300 * MILLISECOND) /* keys from the last moments of play choose nothing */
#define FIGURES_BOX ((Box){16, 36, 220, 125})
#define MENU_BOX ((Box){16, 165, 220, 81})
#define MAP_BOX ((Box){240, 36, 224, 210})

typedef struct {
    Run *run;
    Menu menu;
    Nanos age;
    bool shows_splits;
} Results;

static void watch_run(App *app, const Run *run) {
    Replay copy;
    if (replay_copy(&run->replay, &copy)) {
        watch_replay(app, &copy);
    } else {
        toast_warn(&app->toast, "There is not enough memory to watch the replay.");
    }
}

static void choose(App *app, Results *results, int id) {
    Run *run = results->run;
    if (id == ITEM_SCORES) {
        results->menu.cursor = 0;
        scores_open(app, &run->game.rules, run->beaten.rank);
    } else if (id == ITEM_WATCH) {
        watch_run(app, run);
    } else if (id != MENU_NOTHING) {
        run->next = id == MENU_BACK ? NEXT_LEAVE : (Next)id;
        screen_pop(app);
    }
}

static void handle(App *app, void *state, const UiEvent *event) {
    Results *results = state;
    Nav nav = event->press.nav;
    Action action = event->press.repeat || nav != NAV_NONE ? ACTION_NONE : event->press.action;
    if (action == ACTION_RESTART || action == ACTION_NEW_SEED) {
        choose(app, results, action == ACTION_RESTART ? NEXT_RESTART : NEXT_NEW_SEED);
    } else if (action == ACTION_COPY || nav == NAV_EXTRA || event->type == UI_COPY) {
        app_copy_code(app, &results->run->game.rules);
    } else if (results->age < DEAF_TIME || (event->press.repeat && results->age < SECOND)) {
        return;
    } else if (((nav == NAV_LEFT || nav == NAV_RIGHT) && !event->press.repeat) ||
               (event->type == UI_CLICK && screen_points_at(event, MAP_BOX))) {
        results->shows_splits = !results->shows_splits;
        audio_play(app->audio, SOUND_MENU_MOVE);
    } else {
        choose(app, results, menu_handle(&results->menu, app, event).id);
    }
}

static void update(App *app, void *state, Nanos elapsed) {
    Results *results = state;
    results->age += elapsed;
    medals_work(&results->run->medals);
    livesplit_update(&app->livesplit, results->run->game.tick);
}

static const char *heading(const Game *game) {
    if (game->winner >= 0) {
        return game->winner == 0 ? "PLAYER 1 WINS" : "PLAYER 2 WINS";
    }
    if (game->rules.party == PARTY_VERSUS) {
        return "A DRAW";
    }
    if (game->status == STATUS_OVER) {
        return "GAME OVER";
    }
    return game->rules.mode == MODE_ATTACK ? "TIME UP" : "FINISHED";
}

static void draw_note(Canvas *canvas, float y, Icon icon, Color color, const char *text) {
    canvas_sprite(canvas, SPRITE_ICONS, (int)icon, FIGURES_BOX.x + 10, y, color);
    canvas_text(canvas, FIGURES_BOX.x + 24, y, (TextStyle){color, FONT_SMALL, .max_width = 190},
                text);
}

/* The last player to fall, or NULL if the run did not end with a death. */
static const Player *fallen(const Game *game) {
    for (int i = 0; i < game->player_count; i++) {
        const Player *player = &game->players[i];
        if (player->lives == 0 && (game->status == STATUS_OVER || game->winner >= 0) &&
            point_equal(actor_nearest(&player->actor), game->died_at)) {
            return player;
        }
    }
    return NULL;
}

static void draw_medal(const Run *run, Canvas *canvas, float y) {
    char text[80];
    Medal medal = medals_earned(&run->medals, run->game.tick);
    if (medal == MEDAL_AUTOPILOT) {
        snprintf(text, sizeof text, "As fast as the autopilot!");
    } else {
        Medal next = (Medal)(medal - 1);
        snprintf(text, sizeof text, "%s medal. %s is %s",
                 medal == MEDAL_NONE ? "No" : MEDAL_NAMES[medal], MEDAL_NAMES[next],
                 clock_text(medals_ticks(&run->medals, next)).text);
    }
    draw_note(canvas, y, ICON_MEDAL,
              medal == MEDAL_NONE ? canvas->theme->dim : canvas->theme->accent, text);
}

static void draw_ending(const Run *run, Canvas *canvas, float y) {
    static const char *const CAUSES[CAUSE_NONE] = {"Caught by a zombie", "Touched by a wraith",
                                                   "Run down by a hunter",
                                                   "Crushed by the ceiling"};
    const Player *player = fallen(&run->game);
    char cause[48] = "";
    if (player != NULL) {
        const char *who = player == run->game.players ? "Player 1: " : "Player 2: ";
        snprintf(cause, sizeof cause, "%s%s", run->game.winner >= 0 ? who : "",
                 CAUSES[player->cause]);
    }
    if (player != NULL && player->cause == CAUSE_CRUSHED) {
        draw_note(canvas, y, ICON_SKULL, canvas->theme->bad, cause);
    } else if (player != NULL) {
        canvas_sprite(canvas, (Sprite)(SPRITE_ZOMBIE + player->cause), 0, FIGURES_BOX.x + 8, y - 3,
                      COLOR_WHITE);
        canvas_text(canvas, FIGURES_BOX.x + 24, y,
                    (TextStyle){canvas->theme->bad, .font = FONT_SMALL}, cause);
    } else if (run->medals.par > 0) {
        draw_medal(run, canvas, y);
    } else {
        draw_note(canvas, y, ICON_FLAG, canvas->theme->good, "Made it to the end");
    }
}

static void draw_standing(const Run *run, Canvas *canvas, float y) {
    const RecordedRun *best = &run->record.best.run;
    const Beaten *beaten = &run->beaten;
    bool timed = run->game.rules.mode == MODE_SPRINT;
    char text[80];
    const char *lead = beaten->best            ? "New personal best!"
                       : beaten->assisted_best ? "Best paused or slowed run."
                                               : "";
    const char *gap = *lead != '\0' ? " " : "";
    const char *word = beaten->best ? "Was" : "Best";
    if (best->ticks == 0) {
        snprintf(text, sizeof text, "%s", lead);
    } else if (timed) {
        snprintf(text, sizeof text, "%s%s%s %s", lead, gap, word, clock_text(best->ticks).text);
    } else {
        snprintf(text, sizeof text, "%s%s%s %" PRId64, lead, gap, word, best->score);
    }
    if (text[0] != '\0' && run->game.rules.party != PARTY_VERSUS) {
        draw_note(canvas, y, ICON_STAR, *lead != '\0' ? canvas->theme->good : canvas->theme->dim,
                  text);
    }
}

static void draw_figures(const Run *run, Canvas *canvas) {
    const Game *game = &run->game;
    Box box = FIGURES_BOX;
    float middle = box.x + box.w / 2;
    char title[CATEGORY_TITLE_SIZE];
    plan_title(&game->rules, title);
    canvas_panel(canvas, box);
    canvas_text(canvas, middle, box.y + 7,
                (TextStyle){canvas->theme->dim, FONT_SMALL, .align = ALIGN_CENTER}, title);
    TextStyle big = {canvas->theme->text, .align = ALIGN_CENTER, .scale = 2};
    if (game->rules.mode == MODE_SPRINT && game->status == STATUS_FINISHED) {
        canvas_text(canvas, middle, box.y + 20, big, clock_text(game->tick).text);
    } else {
        canvas_textf(canvas, middle, box.y + 20, big, "%" PRId64, game->score);
    }
    draw_ending(run, canvas, box.y + 44);
    draw_standing(run, canvas, box.y + 57);

    float left = box.x + 10;
    float right = left + 110;
    float y = box.y + 74;
    canvas_rect(canvas, (Box){left, y - 5, box.w - 20, 1}, canvas->theme->border);
    page_figure(canvas, left, y, 96, "Depth", "%" PRId64, game->depth);
    page_figure(canvas, left, y + 11, 96, "Time", "%s", clock_text(game->tick).text);
    page_figure(canvas, left, y + 22, 96, "Score", "%" PRId64, game->score);
    page_figure(canvas, right, y, 90, "Treasure", "%d", game->treasures);
    page_figure(canvas, right, y + 11, 90, "Entombed", "%d", game->entombed);
    page_figure(canvas, right, y + 22, 90, "Deaths", "%d", game_deaths(game));
    page_figure(canvas, left, y + 37, box.w - 20, "Hash", "%016" PRIx64, run->replay.outcome.hash);
}

static void draw_splits(const Run *run, Canvas *canvas, Box box) {
    const Theme *theme = canvas->theme;
    int count = run->replay.splits.count;
    TextStyle style = {theme->dim, FONT_SMALL, .align = ALIGN_CENTER};
    if (count == 0) {
        canvas_text(canvas, box.x + box.w / 2, box.y + 70, style, "No zone was completed.");
        return;
    }
    style.align = ALIGN_RIGHT;
    static const char *const HEADS[] = {"Row", "Zone", "Time", "On best"};
    static const float EDGES[] = {28, 84, 144, 198};
    for (int i = 0; i < 4; i++) {
        canvas_text(canvas, box.x + EDGES[i], box.y, style, HEADS[i]);
    }
    float y = box.y;
    for (int i = SDL_max(0, count - SPLIT_LINES); i < count; i++) {
        HudSplit split = run_view_split(run, i);
        y += 11;
        style.color = theme->text;
        canvas_textf(canvas, box.x + EDGES[0], y, style, "%" PRId64, split.depth);
        canvas_text(canvas, box.x + EDGES[1], y, style,
                    clock_text(splits_segment(&run->replay.splits, i)).text);
        canvas_text(canvas, box.x + EDGES[2], y, style, clock_text(split.ticks).text);
        style.color = split.delta <= 0 ? theme->good : theme->bad;
        canvas_text(canvas, box.x + EDGES[3], y, style,
                    split.compared ? clock_delta_text(split.delta).text : "");
        if (split.best_segment) {
            canvas_sprite(canvas, SPRITE_ICONS, ICON_STAR, box.x + 201, y, theme->accent);
        }
    }
}

static void draw_map(const Results *results, Canvas *canvas) {
    Box box = MAP_BOX;
    canvas_panel(canvas, box);
    page_tabs(canvas, (Box){box.x + 32, box.y + 4, box.w - 64, 13},
              (const char *const[]){"Route", "Splits", NULL}, results->shows_splits);
    TextStyle style = {canvas->theme->info, FONT_SMALL, ALIGN_CENTER, .max_width = box.w - 12};
    float code = canvas_paragraph_height(canvas, style, results->run->code);
    canvas_paragraph(canvas, box.x + box.w / 2, box.y + box.h - code - 3, style,
                     results->run->code);
    Box inside = {box.x + 6, box.y + 22, box.w - 12, box.h - code - 29};
    if (results->shows_splits) {
        draw_splits(results->run, canvas, inside);
    } else {
        run_map_draw(&results->run->map, canvas, inside);
    }
}

static void draw(App *app, void *state, Canvas *canvas) {
    Results *results = state;
    bool pad = app->controls.last_source >= SOURCE_FIRST_PAD;
    page_draw(app, canvas, heading(&results->run->game));
    draw_figures(results->run, canvas);
    draw_map(results, canvas);
    canvas_panel(canvas, MENU_BOX);
    menu_draw(&results->menu, canvas);
    page_hints(canvas,
               (Hint[]){{page_action_key(app, ACTION_RESTART), "Same seed"},
                        {page_action_key(app, ACTION_NEW_SEED), "New seed"},
                        {pad ? page_nav_key(app, NAV_EXTRA) : page_action_key(app, ACTION_COPY),
                         "Copy code"},
                        {page_nav_key(app, NAV_RIGHT), results->shows_splits ? "Route" : "Splits"},
                        {page_nav_key(app, NAV_BACK), "Menu"},
                        {.does = NULL}});
}

void results_open(App *app, Run *run) {
    static const Screen SCREEN = {"results", sizeof(Results), .handle = handle, .update = update,
                                  .draw = draw};
    Results *results = screen_push(app, &SCREEN);
    if (results == NULL) {
        return;
    }
    results->run = run;
    Menu *menu = &results->menu;
    Box box = MENU_BOX;
    menu_begin(menu, (Box){box.x + 3, box.y + 3, box.w - 6, box.h - 6});
    /* Someone who did not choose this maze most likely wants another. */
    bool drawn = run->record.category.seeding == SEEDING_RANDOM;
    for (int i = 0; i < 2; i++) {
        bool fresh = drawn == (i == 0);
        menu_add(menu, fresh ? NEXT_NEW_SEED : NEXT_RESTART,
                 fresh ? "PLAY A NEW SEED" : "PLAY THIS SEED AGAIN", NULL);
    }
    menu_add(menu, ITEM_SCORES, run->beaten.rank > 0 ? "SIGN YOUR HIGH SCORE" : "HIGH SCORES",
             NULL);
    if (run->beaten.rank > 0 && app->settings.initials[0] == '\0') {
        menu->cursor = menu->count - 1;
    }
    menu_add(menu, ITEM_WATCH, "WATCH THE REPLAY", NULL);
    menu_add(menu, NEXT_LEAVE, "BACK TO THE MENU", NULL);
    if (run->beaten.best || run->beaten.rank == 1) {
        audio_play(app->audio, SOUND_RECORD);
    }
}
