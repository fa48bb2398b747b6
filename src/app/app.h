/* The game as a desktop program: the window, the devices, the settings and a stack of screens.
 *
 *     App *app = app_open(&options, problem);
 *     title_open(app, &plan);
 *     app_run(app);
 *     app_close(app, problem);
 *
 * A test calls app_step in place of app_run, with a clock of its own, and reads `canvas`. */
#ifndef TOMBFALL_APP_APP_H
#define TOMBFALL_APP_APP_H

#include "app/screen.h"
#include "app/ticker.h"
#include "app/ui/toast.h"
#include "files/files.h"
#include "platform/audio.h"
#include "platform/display.h"
#include "platform/livesplit.h"

/* Each may be zero. */
typedef struct {
    const char *data_dir;
    const char *record; /* a file for the replay of the last run */
    FILE *events;       /* gets a line for each start, split, death, finish and reset */
    bool no_gl;
} AppOptions;

struct App {
    AppOptions options;
    char folder[PATH_SIZE]; /* of settings and records */
    Settings settings;
    bool settings_guarded; /* their file could be neither read nor copied, so it is left alone */
    ViewOptions view;      /* follows the settings */

    Atlas *atlas;
    Display *display;
    Audio *audio;
    Controls controls;
    LiveSplit livesplit;

    ScreenStack screens;
    Toast toast;
    Random seeds; /* started from the clock; a test may set it */
    Nanos now;
    Ticker ticker;
    int64_t clock; /* ticks, for what is animated; it stops on a still screen */
    bool redraw;   /* a still screen needs drawing again */
    bool minimised;
    bool quit;

    bool recorded_an_end; /* options.record holds a run that was played to its end */
    Problem failure;      /* why options.record could not be written, for the exit status */
    Canvas canvas;
};

/* NULL on failure. */
App *app_open(const AppOptions *options, Problem *problem);

/* Takes the waiting events, and moves the top screen on to `now`. Returns whether it drew. */
bool app_step(App *app, Nanos now);

/* Steps by the real clock, and shows each picture, until the player quits. */
void app_run(App *app);

/* Ends a run that is under way, and saves it. Fails if options.record could not be written. */
bool app_close(App *app, Problem *problem);

/* A new seed, short enough to read out. */
uint64_t app_draw_seed(App *app);

/* Puts the rules' code on the clipboard, and says so. */
void app_copy_code(App *app, const Rules *rules);

static inline int app_setting(const App *app, Setting setting) {
    return app->settings.values[setting];
}

#endif
