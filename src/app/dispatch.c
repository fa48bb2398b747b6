#include "app/dispatch.h"

#include "app/preferences.h"
#include "app/screens/watch.h"

static void send_press(App *app, Press press) {
    screen_send(app, &(UiEvent){.type = UI_PRESS, .press = press});
}

static void send_nav(App *app, Nav nav) {
    send_press(app, (Press){.nav = nav, .action = ACTION_NONE, .code = UNBOUND});
}

static void send_text(App *app, UiType type, const char *text) {
    UiEvent event = screen_event(type);
    event.text = text;
    screen_send(app, &event);
}

static void send_mouse(App *app, UiType type, int x, int y) {
    UiEvent event = screen_event(type);
    event.at = display_to_canvas(app->display, x, y);
    SDL_ShowCursor(SDL_ENABLE);
    screen_send(app, &event);
}

/* Returns whether the key was one of the desktop's usual shortcuts. */
static bool take_shortcut(App *app, const SDL_KeyboardEvent *key) {
    SDL_Keysym keysym = key->keysym;
    /* AltGr, which types letters, reaches Windows programs as Ctrl with Alt. */
    bool control = (keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (keysym.mod & KMOD_ALT) == 0;
    /* A layout with no Latin letters has its shortcuts where a US keyboard does. */
    SDL_Keycode letter = keysym.sym > 0 && keysym.sym < 0x80
                             ? keysym.sym
                             : SDLK_a + ((int)keysym.scancode - SDL_SCANCODE_A);
    if (keysym.scancode == SDL_SCANCODE_F11 ||
        (keysym.scancode == SDL_SCANCODE_RETURN && (keysym.mod & KMOD_LALT) != 0)) {
        if (key->repeat == 0) {
            preferences_set(app, SETTING_FULLSCREEN, !app_setting(app, SETTING_FULLSCREEN));
            preferences_save(app);
        }
    } else if ((control && letter == SDLK_v) ||
               (keysym.scancode == SDL_SCANCODE_INSERT && (keysym.mod & KMOD_SHIFT) != 0)) {
        send_text(app, UI_PASTE, NULL);
    } else if (control && letter == SDLK_c) {
        send_text(app, UI_COPY, NULL);
    } else {
        return false;
    }
    return true;
}

static void take_window(App *app, const SDL_WindowEvent *window) {
    app->redraw = true;
    switch (window->event) {
    case SDL_WINDOWEVENT_MINIMIZED:
        app->minimised = true;
        send_text(app, UI_AWAY, "The window was minimised.");
        audio_set_paused(app->audio, true);
        break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        if (app->minimised) {
            app->minimised = false;
            app->screens.changed = true; /* shows the top screen again, with its music */
        }
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        send_text(app, UI_AWAY, "The window lost the focus.");
        break;
    default:
        break;
    }
}

static void take_device(App *app, const SDL_Event *event) {
    Press press;
    switch (input_hear(&app->controls, event, &press)) {
    case HEARD_PRESS:
        SDL_ShowCursor(SDL_DISABLE);
        send_press(app, press);
        break;
    case HEARD_PAD_FOUND:
        toast_show(&app->toast, "Pad connected");
        break;
    case HEARD_PAD_LOST:
        send_text(app, UI_AWAY, "A pad was unplugged.");
        toast_show(&app->toast, "Pad disconnected");
        break;
    case HEARD_SPARE_PAD_LOST:
        toast_show(&app->toast, "Pad disconnected");
        break;
    case HEARD_NOTHING:
        break;
    }
}

/* A run that is under way waits, paused, beneath the replay. */
static void take_file(App *app, const char *path) {
    Problem problem;
    send_text(app, UI_AWAY, "A file was dropped on the window.");
    if (!watch_open(app, path, &problem)) {
        toast_warn(&app->toast, problem.text);
    }
}

static void take_event(App *app, const SDL_Event *event) {
    display_handle_event(app->display, event);
    switch (event->type) {
    case SDL_QUIT:
        app->quit = true;
        break;
    case SDL_WINDOWEVENT:
        take_window(app, &event->window);
        break;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        app->redraw = true;
        break;
    case SDL_TEXTINPUT:
        send_text(app, UI_TEXT, event->text.text);
        break;
    case SDL_MOUSEMOTION:
        send_mouse(app, (event->motion.state & SDL_BUTTON_LMASK) != 0 ? UI_DRAG : UI_POINT,
                   event->motion.x, event->motion.y);
        break;
    case SDL_MOUSEBUTTONDOWN:
        if (event->button.button == SDL_BUTTON_LEFT) {
            send_mouse(app, UI_CLICK, event->button.x, event->button.y);
        } else if (event->button.button == SDL_BUTTON_RIGHT) {
            send_nav(app, NAV_BACK);
        }
        break;
    case SDL_MOUSEWHEEL:
        if (event->wheel.y != 0) {
            send_nav(app, event->wheel.y > 0 ? NAV_UP : NAV_DOWN);
        }
        break;
    case SDL_DROPFILE:
        take_file(app, event->drop.file);
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        break;
    default:
        if (event->type != SDL_KEYDOWN || !take_shortcut(app, &event->key)) {
            take_device(app, event);
        }
    }
}

void dispatch_events(App *app, Nanos elapsed) {
    Press press;
    if (input_repeat(&app->controls, elapsed, &press)) {
        send_press(app, press);
    }
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        take_event(app, &event);
    }
}
