#include "app/screen.h"

#include "app/app.h"

#include <stdlib.h>

struct Sheet {
    const Screen *screen;
    Sheet *below;
    max_align_t state[];
};

void *screen_find(const App *app, const Screen *screen) {
    Sheet *sheet = app->screens.top;
    while (sheet != NULL && sheet->screen != screen) {
        sheet = sheet->below;
    }
    return sheet != NULL ? sheet->state : NULL;
}

void *screen_push(App *app, const Screen *screen) {
    Sheet *sheet = calloc(1, sizeof *sheet + screen->size);
    if (sheet == NULL) {
        toast_warn(&app->toast, "There is not enough memory for that screen.");
        return NULL;
    }
    while (screen_find(app, screen) != NULL) {
        screen_pop(app);
    }
    sheet->screen = screen;
    sheet->below = app->screens.top;
    app->screens.top = sheet;
    app->screens.changed = true;
    return sheet->state;
}

void screen_pop(App *app) {
    ScreenStack *stack = &app->screens;
    Sheet *sheet = stack->top;
    stack->top = sheet->below;
    sheet->below = stack->popped;
    stack->popped = sheet;
    stack->changed = true;
}

const Screen *screen_top(const App *app) {
    return app->screens.top != NULL ? app->screens.top->screen : NULL;
}

static void show(App *app, Sheet *sheet) {
    /* An input method would take the keys of play, so text input is on only where it is wanted. */
    (sheet->screen->types ? SDL_StartTextInput : SDL_StopTextInput)();
    audio_set_mood(app->audio, cues_menu_mood());
    audio_set_paused(app->audio, false);
    UiEvent shown = screen_event(UI_SHOWN);
    sheet->screen->handle(app, sheet->state, &shown);
}

/* Carries out the pushes and pops since the last call. */
static void settle(App *app) {
    ScreenStack *stack = &app->screens;
    while (stack->changed) {
        stack->changed = false;
        app->redraw = true;
        while (stack->popped != NULL) {
            Sheet *sheet = stack->popped;
            stack->popped = sheet->below;
            if (sheet->screen->close != NULL) {
                sheet->screen->close(app, sheet->state);
            }
            free(sheet);
        }
        if (stack->top != NULL) {
            show(app, stack->top);
        }
    }
}

void screen_send(App *app, const UiEvent *event) {
    settle(app);
    Sheet *top = app->screens.top;
    if (top != NULL) {
        top->screen->handle(app, top->state, event);
        app->redraw = true;
    }
    settle(app);
}

void screen_update(App *app, Nanos elapsed) {
    settle(app);
    Sheet *top = app->screens.top;
    if (top != NULL && top->screen->update != NULL) {
        top->screen->update(app, top->state, elapsed);
    }
    settle(app);
}

static void draw_sheet(App *app, Sheet *sheet, Canvas *canvas) {
    if (sheet->screen->overlay && sheet->below != NULL) {
        draw_sheet(app, sheet->below, canvas);
    }
    sheet->screen->draw(app, sheet->state, canvas);
}

void screen_draw(App *app, Canvas *canvas) {
    draw_sheet(app, app->screens.top, canvas);
}

void screen_close_all(App *app) {
    while (app->screens.top != NULL) {
        screen_pop(app);
    }
    settle(app);
}
