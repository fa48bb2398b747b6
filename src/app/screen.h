/* Screens, and the stack that they are on. Only the top one hears events and is updated.
 *
 * A screen's state is made when it is pushed and freed after it is popped. Freeing waits until the
 * event or update in hand is over, so a screen may pop itself and go on using its state. */
#ifndef TOMBFALL_APP_SCREEN_H
#define TOMBFALL_APP_SCREEN_H

#include "platform/input.h"
#include "view/canvas.h"

typedef struct App App;

typedef enum {
    UI_PRESS, /* a key or a pad's button; the right mouse button is NAV_BACK, and the wheel up and
                 down */
    UI_TEXT,  /* only for a screen that `types` */
    UI_COPY,  /* Ctrl+C; the copy key itself is a press with ACTION_COPY */
    UI_PASTE, /* Ctrl+V or Shift+Insert */
    UI_POINT, /* the mouse moved */
    UI_CLICK,
    UI_DRAG,  /* the mouse moved with its left button down */
    UI_SHOWN, /* the screen has come to the top, or back to it */
    UI_AWAY,  /* the window lost the focus or was minimised, or a pad in use was unplugged */
} UiType;

typedef struct {
    UiType type;
    Press press;      /* NAV_NONE and ACTION_NONE unless it is UI_PRESS */
    const char *text; /* of UI_TEXT, in UTF-8; of UI_AWAY, the reason */
    SDL_FPoint at;    /* of the mouse, on the canvas */
} UiEvent;

/* `update` and `close` may be NULL. */
typedef struct {
    const char *name;
    size_t size;  /* of its state */
    bool still;   /* it changes only on events, so the game idles between them */
    bool overlay; /* the screen below is drawn first */
    bool types;   /* it takes text */
    void (*handle)(App *app, void *state, const UiEvent *event);
    void (*update)(App *app, void *state, Nanos elapsed);
    void (*draw)(App *app, void *state, Canvas *canvas);
    void (*close)(App *app, void *state);
} Screen;

typedef struct OpenScreen OpenScreen; /* a screen with its state */

typedef struct {
    OpenScreen *top;
    OpenScreen *popped; /* waiting to be freed */
    bool changed;
} ScreenStack;

/* Returns the new screen's zeroed state, to be filled in; or NULL, with a toast, if there is no
 * memory. A screen is on the stack once: an earlier one of its kind is popped, with all above it.
 */
void *screen_push(App *app, const Screen *screen);

/* When the last screen is popped, the program ends. */
void screen_pop(App *app);

/* NULL if the stack is empty. */
const Screen *screen_top(const App *app);

/* The state of a screen that is somewhere on the stack, or NULL. */
void *screen_find(const App *app, const Screen *screen);

/* For the loop. */
void screen_send(App *app, const UiEvent *event);
void screen_update(App *app, Nanos elapsed);
void screen_draw(App *app, Canvas *canvas);
void screen_close_all(App *app);

static inline UiEvent screen_event(UiType type) {
    return (UiEvent){.type = type, .press = {.nav = NAV_NONE, .action = ACTION_NONE}};
}

/* Whether the mouse of an event is in a box. */
static inline bool screen_points_at(const UiEvent *event, Box box) {
    return event->at.x >= box.x && event->at.x < box.x + box.w && event->at.y >= box.y &&
           event->at.y < box.y + box.h;
}

#endif
