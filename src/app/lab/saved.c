#include "app/lab/saved.h"

#include "app/ui/menu.h"
#include "app/ui/page.h"
#include "app/ui/text_prompt.h"
#include "sim/presets.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    char text[PATH_SIZE + 16];
} Path;

static Path saved_presets_path(const App *app) {
    Path path;
    snprintf(path.text, sizeof path.text, "%s/presets.json", app->folder);
    return path;
}

static bool load(const App *app, SavedPresets *preset_list, Problem *problem) {
    Path path = saved_presets_path(app);
    preset_list->count = 0;
    char *bytes = NULL;
    size_t size = 0;
    if (files_missing(path.text)) {
        return true;
    }
    bool ok = files_read(path.text, SAVED_PRESETS_FILE_LIMIT, &bytes, &size, problem) &&
              (saved_presets_parse(bytes, size, preset_list, problem) ||
               problem_set(problem, "%s: %s", path.text, problem->text));
    free(bytes);
    return ok;
}

static bool store(const App *app, const SavedPresets *preset_list, Problem *problem) {
    Path path = saved_presets_path(app);
    char *text = saved_presets_write(preset_list);
    bool ok = text != NULL ? files_save(path.text, text, strlen(text), problem)
                           : problem_set(problem, "there is no memory to save the presets");
    free(text);
    return ok;
}

bool saved_put(App *app, const char *name, const Rules *rules, Problem *problem) {
    SavedPresets preset_list;
    return load(app, &preset_list, problem) &&
           saved_presets_put(&preset_list, name, rules, problem) &&
           store(app, &preset_list, problem);
}

static bool accept_name(App *app, void *context, const char *name, Problem *problem) {
    LabState *lab_state = context;
    SavedPresets preset_list;
    if (!load(app, &preset_list, problem)) {
        return false;
    }
    if (saved_presets_find(&preset_list, name) >= 0 && strcmp(name, lab_state->name) != 0) {
        return problem_set(problem, "That name is taken. To change that preset, load it first.");
    }
    if (!saved_put(app, name, lab_state_rules(lab_state), problem)) {
        return false;
    }
    lab_state_name(lab_state, name);
    toast_show(&app->toast, "Saved as %s", name);
    return true;
}

void saved_open_naming(App *app, LabState *lab_state) {
    text_prompt_open(app, &(TextPrompt){.heading = "SAVE PRESET",
                                        .help = "A name for these rules and this seed.",
                                        .text = lab_state->name,
                                        .accept = accept_name,
                                        .context = lab_state});
}

/* A line's id is a Preset, or FIRST_SAVED plus an index on the preset_list. */
enum { TURN_PAGE = PRESET_COUNT, FIRST_SAVED, PAGE_PRESETS = MENU_MAX_ITEMS - FIRST_SAVED };

typedef struct {
    LabState *lab_state;
    SavedPresets preset_list;
    Menu menu;
    int page;
    int doomed; /* the line that one more press deletes, or 0 */
} List;

static int page_count(const List *list) {
    return SDL_max(1, (list->preset_list.count + PAGE_PRESETS - 1) / PAGE_PRESETS);
}

static void fill(List *list) {
    Menu *menu = &list->menu;
    menu_begin(menu, (Box){110, 44, 260, 12 * MENU_LINE});
    list->page = SDL_min(list->page, page_count(list) - 1);
    if (page_count(list) > 1) {
        menu_add(menu, TURN_PAGE, "Page", "More of your presets");
        menu_value(menu, "%d of %d", list->page + 1, page_count(list));
    }
    int end = SDL_min(list->preset_list.count, (list->page + 1) * PAGE_PRESETS);
    for (int i = list->page * PAGE_PRESETS; i < end; i++) {
        menu_add(menu, FIRST_SAVED + i, list->preset_list.presets[i].name,
                 list->preset_list.presets[i].code);
    }
    for (Preset preset = 0; preset < PRESET_COUNT; preset++) {
        menu_add(menu, (int)preset, PRESET_NAMES[preset], preset_summary(preset));
    }
}

static void choose(App *app, List *list, int id) {
    LabState *lab_state = list->lab_state;
    const SavedPreset *saved =
        id >= FIRST_SAVED ? &list->preset_list.presets[id - FIRST_SAVED] : NULL;
    Rules rules;
    Problem problem;
    if (saved == NULL) {
        rules = preset_for_run((Preset)id, lab_state_rules(lab_state));
    } else if (!code_parse(saved->code, strlen(saved->code), &rules, &problem)) {
        toast_warn(&app->toast, problem.text);
        return;
    }
    lab_state_set_rules(lab_state, edit_adopt(lab_state_rules(lab_state), rules));
    lab_state_name(lab_state, saved != NULL ? saved->name : "");
    screen_pop(app);
}

static void delete_twice(App *app, List *list) {
    int id = menu_current(&list->menu)->id;
    if (id < FIRST_SAVED || list->doomed != id) {
        list->doomed = id < FIRST_SAVED ? 0 : id;
        return;
    }
    const char *name = list->preset_list.presets[id - FIRST_SAVED].name;
    SavedPresets preset_list;
    Problem problem;
    bool loaded = load(app, &preset_list, &problem);
    saved_presets_remove(&preset_list, name);
    list->doomed = 0;
    if (!loaded || !store(app, &preset_list, &problem)) {
        toast_warn(&app->toast, problem.text);
        return;
    }
    toast_show(&app->toast, "Deleted %s", name);
    if (strcmp(name, list->lab_state->name) == 0) {
        lab_state_name(list->lab_state, "");
    }
    list->preset_list = preset_list;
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

void saved_open_list(App *app, LabState *lab_state) {
    static const Screen SCREEN = {"presets", sizeof(List), .still = true, .handle = handle,
                                  .draw = draw};
    List *list = screen_push(app, &SCREEN);
    Problem problem;
    if (list == NULL) {
        return;
    }
    list->lab_state = lab_state;
    if (!load(app, &list->preset_list, &problem)) {
        toast_warn(&app->toast, problem.text);
    }
    fill(list);
}
