#include "app/lab/saved.h"

#include "app/ui/entry.h"
#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "sim/presets.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[PATH_SIZE + 16];
} Path;

static Path shelf_path(const App *app) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/presets.json", app->folder);
    return path;
}

static bool load(const App *app, Shelf *shelf, Problem *problem) {
    Path path = shelf_path(app);
    shelf->count = 0;
    char *bytes = NULL;
    size_t size = 0;
    if (files_missing(path.text)) {
        return true;
    }
    bool ok = files_read(path.text, SHELF_FILE_LIMIT, &bytes, &size, problem) &&
              (shelf_parse(bytes, size, shelf, problem) ||
               problem_set(problem, "%s: %s", path.text, problem->text));
    free(bytes);
    return ok;
}

static bool store(const App *app, const Shelf *shelf, Problem *problem) {
    Path path = shelf_path(app);
    char *text = shelf_write(shelf);
    bool ok = text != NULL ? files_save(path.text, text, strlen(text), problem)
                           : problem_set(problem, "there is no memory to save the presets");
    free(text);
    return ok;
}

bool saved_put(App *app, const char *name, const Rules *rules, Problem *problem) {
    Shelf shelf;
    return load(app, &shelf, problem) && shelf_put(&shelf, name, rules, problem) &&
           store(app, &shelf, problem);
}

static bool accept_name(App *app, void *context, const char *name, Problem *problem) {
    Bench *bench = context;
    Shelf shelf;
    if (!load(app, &shelf, problem)) {
        return false;
    }
    if (shelf_find(&shelf, name) >= 0 && strcmp(name, bench->name) != 0) {
        return problem_set(problem, "That name is taken. To change that preset, load it first.");
    }
    if (!saved_put(app, name, bench_rules(bench), problem)) {
        return false;
    }
    bench_name(bench, name);
    toast_show(&app->toast, "Saved as %s", name);
    return true;
}

void saved_open_naming(App *app, Bench *bench) {
    entry_open(app, &(EntryRequest){.heading = "SAVE PRESET",
                                    .help = "A name for these rules and this seed.",
                                    .text = bench->name,
                                    .accept = accept_name,
                                    .context = bench});
}

/* A line's id is a Preset, or FIRST_SAVED plus an index on the shelf. */
enum { TURN_PAGE = PRESET_COUNT, FIRST_SAVED, PAGE_PRESETS = MENU_MAX_ITEMS - FIRST_SAVED };

typedef struct {
    Bench *bench;
    Shelf shelf;
    Menu menu;
    int page;
    int doomed; /* the line that one more press deletes, or 0 */
} List;

static int page_count(const List *list) {
    return SDL_max(1, (list->shelf.count + PAGE_PRESETS - 1) / PAGE_PRESETS);
}

static void fill(List *list) {
    Menu *menu = &list->menu;
    menu_begin(menu, (Box){110, 44, 260, 12 * MENU_LINE});
    list->page = SDL_min(list->page, page_count(list) - 1);
    if (page_count(list) > 1) {
        menu_add(menu, TURN_PAGE, "Page", "More of your presets");
        menu_value(menu, "%d of %d", list->page + 1, page_count(list));
    }
    int end = SDL_min(list->shelf.count, (list->page + 1) * PAGE_PRESETS);
    for (int i = list->page * PAGE_PRESETS; i < end; i++) {
        menu_add(menu, FIRST_SAVED + i, list->shelf.presets[i].name, list->shelf.presets[i].code);
    }
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        menu_add(menu, (int)preset, PRESET_NAMES[preset], preset_summary(preset));
    }
}

static void choose(App *app, List *list, int id) {
    Bench *bench = list->bench;
    const SavedPreset *saved = id >= FIRST_SAVED ? &list->shelf.presets[id - FIRST_SAVED] : NULL;
    Rules rules;
    Problem problem;
    if (saved == NULL) {
        rules = preset_for_run((Preset)id, bench_rules(bench));
    } else if (!code_parse(saved->code, strlen(saved->code), &rules, &problem)) {
        toast_warn(&app->toast, problem.text);
        return;
    }
    bench_set_rules(bench, edit_adopt(bench_rules(bench), rules));
    bench_name(bench, saved != NULL ? saved->name : "");
    screen_pop(app);
}

static void delete_twice(App *app, List *list) {
    int id = menu_current(&list->menu)->id;
    if (id < FIRST_SAVED || list->doomed != id) {
        list->doomed = id < FIRST_SAVED ? 0 : id;
        return;
    }
    const char *name = list->shelf.presets[id - FIRST_SAVED].name;
    Shelf shelf;
    Problem problem;
    bool loaded = load(app, &shelf, &problem);
    shelf_remove(&shelf, name);
    list->doomed = 0;
    if (!loaded || !store(app, &shelf, &problem)) {
        toast_warn(&app->toast, problem.text);
        return;
    }
    toast_show(&app->toast, "Deleted %s", name);
    if (strcmp(name, list->bench->name) == 0) {
        bench_name(list->bench, "");
    }
    list->shelf = shelf;
}

#define DELETE_BOX ((Box){380, 44, 84, 16})

static void handle(App *app, void *state, const UiEvent *event) {
    List *list = state;
    MenuChoice choice = menu_handle(&list->menu, app, event);
    if (choice.id == MENU_BACK) {
        screen_pop(app);
    } else if (choice.id == TURN_PAGE) {
        list->page = menu_cycle(list->page, choice, page_count(list));
    } else if (choice.id != MENU_NOTHING) {
        choose(app, list, choice.id);
    } else if ((event->press.nav == NAV_EXTRA && !event->press.repeat) ||
               (event->type == UI_CLICK && screen_points_at(event, DELETE_BOX))) {
        delete_twice(app, list);
    }
    fill(list);
    list->doomed = menu_current(&list->menu)->id == list->doomed ? list->doomed : 0;
}

static void draw(App *app, void *state, Canvas *canvas) {
    List *list = state;
    const Theme *theme = canvas->theme;
    page_draw(app, canvas, "PRESETS");
    canvas_panel(canvas, (Box){105, 39, 270, 12 * MENU_LINE + 10});
    menu_draw(&list->menu, canvas);
    const MenuItem *item = menu_current(&list->menu);
    canvas_text(canvas, CANVAS_WIDTH / 2.0F, 235,
                (TextStyle){theme->text, FONT_SMALL, ALIGN_CENTER, .outline = true}, item->help);
    bool saved = item->id >= FIRST_SAVED;
    if (saved) {
        canvas_panel(canvas, DELETE_BOX);
        canvas_text(canvas, DELETE_BOX.x + DELETE_BOX.w / 2, DELETE_BOX.y + 4,
                    (TextStyle){theme->bad, FONT_SMALL, .align = ALIGN_CENTER},
                    list->doomed != 0 ? "Again to delete" : "Delete");
    }
    page_hints(canvas, (Hint[]){{page_nav_key(app, NAV_ACCEPT), "Load"},
                                {page_nav_key(app, NAV_BACK), "Back"},
                                {page_nav_key(app, NAV_EXTRA), saved ? "Delete" : NULL},
                                {.does = NULL}});
}

void saved_open_list(App *app, Bench *bench) {
    static const Screen SCREEN = {"presets", sizeof(List), .still = true, .handle = handle,
                                  .draw = draw};
    List *list = screen_push(app, &SCREEN);
    Problem problem;
    if (list == NULL) {
        return;
    }
    list->bench = bench;
    if (!load(app, &list->shelf, &problem)) {
        toast_warn(&app->toast, problem.text);
    }
    fill(list);
}
