/* The keyboard and the pads: SDL's events in; each player's Input, and presses for menus, out.
 *
 * A source is a half of the keyboard or a pad, and sits in one player's seat. A pad keeps its slot
 * while others come and go, and one that is plugged in again gets its slot and seat back. */
#ifndef TOMBFALL_PLATFORM_INPUT_H
#define TOMBFALL_PLATFORM_INPUT_H

#include "platform/clock.h"
#include "platform/control_names.h"
#include "platform/latch.h"
#include "platform/ui_event.h"

enum {
    MAX_PADS = 4,
    SOURCE_FIRST_PAD = LAYOUT_PAD, /* the sources before it are the two key layouts */
    SOURCE_COUNT = SOURCE_FIRST_PAD + MAX_PADS,
    NO_SEAT = -1,
};

typedef struct {
    SDL_GameController *controller; /* NULL for a free slot */
    SDL_JoystickID id;
    uint32_t down; /* a bit for each code */
    int stick_x, stick_y;
    bool used;
    bool missed; /* the slot is free because a pad in use was unplugged */
} Pad;

typedef struct {
    const Settings *settings;
    bool keys[SDL_NUM_SCANCODES];
    Pad pads[MAX_PADS];
    int seats[SOURCE_COUNT];
    Latch latches[MAX_PLAYERS];
    int last_source;
    Press repeating; /* the pad direction that is held; NAV_NONE if none is */
    Nanos repeat_in;
} Controls;

typedef enum {
    HEARD_NOTHING,
    HEARD_PRESS,
    HEARD_PAD_FOUND,
    HEARD_PAD_LOST,       /* one that has been played with */
    HEARD_SPARE_PAD_LOST, /* one that has not */
} Heard;

/* Opens the pads that are plugged in. `settings` must outlive `controls`. */
void input_open(Controls *controls, const Settings *settings);
void input_close(Controls *controls);

Heard input_hear(Controls *controls, const SDL_Event *event, Press *press);

/* The key or button that always has that meaning. */
int input_nav_code(Layout layout, Nav nav);

/* Whether a pad's held direction repeats now, as a key would. */
bool input_repeat(Controls *controls, Nanos elapsed, Press *press);

/* One player gets every source. Two get a pad each while there are pads, and share the keys. */
void input_seat_usual(Controls *controls, int players);
void input_seat(Controls *controls, const int sources[MAX_PLAYERS]);

/* The inputs for one tick. */
void input_take(Controls *controls, Input inputs[MAX_PLAYERS]);

/* Forgets presses that no tick has taken, and keeps what is held. */
void input_settle(Controls *controls);

bool input_holds(const Controls *controls, Action action);

/* Shakes that player's pads, if the settings allow; `strength` is from 0 to 1. */
void input_rumble(Controls *controls, int player, float strength, int milliseconds);

static inline Layout input_layout(int source) {
    return source < SOURCE_FIRST_PAD ? (Layout)source : LAYOUT_PAD;
}

#endif
