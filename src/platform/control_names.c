#include "platform/control_names.h"

#include <stdio.h>

/* SDL calls this key ";", which starts a comment in an INI file. */
static const char SEMICOLON[] = "Semicolon";

static const char *name_of(Layout layout, int code) {
    if (layout != LAYOUT_PAD) {
        return code == SDL_SCANCODE_SEMICOLON ? SEMICOLON : SDL_GetScancodeName((SDL_Scancode)code);
    }
    if (code < PAD_LEFT_TRIGGER) {
        return SDL_GameControllerGetStringForButton((SDL_GameControllerButton)code);
    }
    return code == PAD_LEFT_TRIGGER ? "lefttrigger" : "righttrigger";
}

static int code_of(Layout layout, const char *name) {
    int count = layout == LAYOUT_PAD ? PAD_STICK : SDL_NUM_SCANCODES;
    for (int code = 0; code < count && *name != '\0'; code++) {
        if (SDL_strcasecmp(name, name_of(layout, code)) == 0) {
            return code;
        }
    }
    return UNBOUND;
}

const ControlNames CONTROL_NAMES = {code_of, name_of};

bool control_can_bind(Layout layout, int code) {
    return code >= 0 && (layout != LAYOUT_PAD || code < PAD_STICK) &&
           code_of(layout, name_of(layout, code)) == code;
}

static const char *button_label(int code) {
    static const char *const SHORT[PAD_STICK] = {
        [SDL_CONTROLLER_BUTTON_LEFTSTICK] = "L3",
        [SDL_CONTROLLER_BUTTON_RIGHTSTICK] = "R3",
        [SDL_CONTROLLER_BUTTON_LEFTSHOULDER] = "LB",
        [SDL_CONTROLLER_BUTTON_RIGHTSHOULDER] = "RB",
        [SDL_CONTROLLER_BUTTON_DPAD_UP] = "Up",
        [SDL_CONTROLLER_BUTTON_DPAD_DOWN] = "Down",
        [SDL_CONTROLLER_BUTTON_DPAD_LEFT] = "Left",
        [SDL_CONTROLLER_BUTTON_DPAD_RIGHT] = "Right",
        [PAD_LEFT_TRIGGER] = "LT",
        [PAD_RIGHT_TRIGGER] = "RT",
    };
    return SHORT[code] != NULL ? SHORT[code] : name_of(LAYOUT_PAD, code);
}

static const char *key_label(SDL_Scancode code) {
    if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_ESCAPE) {
        return code == SDL_SCANCODE_RETURN ? "Enter" : "Esc";
    }
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    return *printed != '\0' && (unsigned char)*printed < 0x80 ? printed : SDL_GetScancodeName(code);
}

ControlLabel control_label(Layout layout, int code) {
    ControlLabel label = {"-"};
    if (code != UNBOUND) {
        snprintf(label.text, sizeof label.text, "%s",
                 layout == LAYOUT_PAD ? button_label(code) : key_label((SDL_Scancode)code));
        SDL_strupr(label.text);
    }
    return label;
}

ControlLabel control_touch_label(Action action) {
    static const ControlLabel LABELS[ACTION_COUNT] = {
        [ACTION_UP] = {"GO UP"},        [ACTION_DOWN] = {"GO DOWN"},
        [ACTION_LEFT] = {"GO LEFT"},    [ACTION_RIGHT] = {"GO RIGHT"},
        [ACTION_FIRE] = {"DIG"},        [ACTION_PAUSE] = {"PAUSE RUN"},
        [ACTION_RESTART] = {"RESTART"}, [ACTION_NEW_SEED] = {"NEW SEED"},
        [ACTION_COPY] = {"COPY CODE"},  [ACTION_SEAL] = {"SEAL"},
        [ACTION_REWIND] = {"REWIND"},   [ACTION_SLOW] = {"SLOW"}};
    return LABELS[action];
}
