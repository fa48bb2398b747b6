#include "platform/browser/keys.h"

#include <string.h>

static Action action_named(const char *name) {
    Action action = 0;
    while (action < ACTION_COUNT && strcmp(control_touch_label(action).text, name) != 0) {
        action++;
    }
    return action;
}

static int key_named(const char *name) {
    for (int code = SDL_SCANCODE_A; code <= SDL_SCANCODE_UP; code++) {
        if (strcmp(control_label(LAYOUT_LEFT_KEYS, code).text, name) == 0) {
            return code;
        }
    }
    return UNBOUND;
}

bool keys_knows(const char *name) {
    return action_named(name) != ACTION_NONE || key_named(name) != UNBOUND;
}

bool keys_change(Controls *controls, const char *name, bool down, Press *press) {
    Action action = action_named(name);
    int code = action == ACTION_NONE ? key_named(name) : UNBOUND;
    for (Layout layout = 0; action != ACTION_NONE && code == UNBOUND && layout < LAYOUT_PAD;
         layout++) {
        code = controls->settings->bindings[layout][action];
    }
    if (code == UNBOUND) {
        return false;
    }
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP,
                               .state = down ? SDL_PRESSED : SDL_RELEASED,
                               .keysym = {.scancode = (SDL_Scancode)code,
                                          .sym = SDL_GetKeyFromScancode((SDL_Scancode)code)}}};
    return input_hear(controls, &event, press) == HEARD_PRESS;
}
