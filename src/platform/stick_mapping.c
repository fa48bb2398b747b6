#include "platform/stick_mapping.h"

#include <SDL.h>
#include <stdbool.h>

/* In the order that most USB encoders number them: eight to play with, then Coin and Start. */
static const char *const BUTTONS[] = {"a",
                                      "b",
                                      "x",
                                      "y",
                                      "leftshoulder",
                                      "rightshoulder",
                                      "lefttrigger",
                                      "righttrigger",
                                      "back",
                                      "start",
                                      "leftstick",
                                      "rightstick",
                                      "guide",
                                      "misc1",
                                      "paddle1",
                                      "paddle2",
                                      "paddle3",
                                      "paddle4"};

enum { START_BUTTON = 9, MAPPING_SIZE = 1024 };

static void describe(SDL_Joystick *stick, char mapping[MAPPING_SIZE]) {
    /* Bytes 2 and 3 hold a checksum of the name. With it, SDL 2.26 does not find every mapping. */
    SDL_JoystickGUID guid = SDL_JoystickGetGUID(stick);
    guid.data[2] = guid.data[3] = 0;
    SDL_JoystickGetGUIDString(guid, mapping, MAPPING_SIZE);
    SDL_strlcat(mapping, ",Joystick,", MAPPING_SIZE);
    if (SDL_JoystickNumAxes(stick) >= 2) {
        SDL_strlcat(mapping, "leftx:a0,lefty:a1,", MAPPING_SIZE);
    }
    if (SDL_JoystickNumHats(stick) > 0) {
        SDL_strlcat(mapping, "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,", MAPPING_SIZE);
    }
    int count = SDL_min(SDL_JoystickNumButtons(stick), (int)SDL_arraysize(BUTTONS));
    for (int button = 0; button < count; button++) {
        /* A stick with few buttons pauses with its last, once it has A and B. */
        bool pauses = button == count - 1 && button >= 2 && button < START_BUTTON;
        char part[32];
        SDL_snprintf(part, sizeof part, "%s:b%d,", BUTTONS[pauses ? START_BUTTON : button], button);
        SDL_strlcat(mapping, part, MAPPING_SIZE);
    }
}

void stick_mapping_guess(int device) {
    SDL_Joystick *stick = SDL_IsGameController(device) ? NULL : SDL_JoystickOpen(device);
    if (stick == NULL) {
        return;
    }
    /* A laptop's tilt sensor is a joystick too, but has no buttons. */
    if (SDL_JoystickNumButtons(stick) > 0) {
        char mapping[MAPPING_SIZE];
        describe(stick, mapping);
        SDL_GameControllerAddMapping(mapping);
    }
    SDL_JoystickClose(stick);
}
