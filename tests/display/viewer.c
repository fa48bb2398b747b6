/* The real display and scene without the game's clock, so that a test can see any exact frame.
 *
 * Usage: display_viewer CODE [--no-gl]. The autopilot plays. Each line of input is a word and up to
 * two numbers; the reply, once the frame is on screen, is the hash, the top row and the size. */
#include "pilot/autopilot.h"
#include "platform/assets.h"
#include "platform/display.h"
#include "replay/code.h"
#include "view/scene.h"

#include <dlfcn.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Display *display;
    ViewOptions options;
    Game game;
    Autopilot pilot;
    Scene scene;
    Canvas canvas;
} Viewer;

/* Keeps the OpenGL driver loaded. Once it is unloaded, LeakSanitizer takes what its globals point
 * to for leaks. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int dlclose(void *library) {
    (void)library;
    return 0;
}

static void play(Viewer *viewer, int ticks) {
    for (int i = 0; i < ticks; i++) {
        Input inputs[MAX_PLAYERS] = {autopilot_input(&viewer->pilot, &viewer->game)};
        Events events;
        game_step(&viewer->game, inputs, &events);
        scene_tick(&viewer->scene, &viewer->game, &events);
    }
}

static void obey(Viewer *viewer, char *line) {
    char *rest = line + strcspn(line, " \n");
    *rest++ = '\0';
    int first = (int)strtol(rest, &rest, 10);
    int second = (int)strtol(rest, &rest, 10);
    if (strcmp(line, "play") == 0) {
        play(viewer, first);
    } else if (strcmp(line, "theme") == 0) {
        viewer->options.theme = (ThemeId)first;
    } else if (strcmp(line, "size") == 0) {
        display_set_size(viewer->display, first, second);
    } else if (strcmp(line, "fullscreen") == 0) {
        display_set_fullscreen(viewer->display, first);
    } else if (strcmp(line, "lose") == 0) {
        SDL_PushEvent(
            &(SDL_Event){.type = first ? SDL_RENDER_DEVICE_RESET : SDL_RENDER_TARGETS_RESET});
    }
    for (int i = 0; i < SHADER_COUNT; i++) {
        if (strcmp(line, SHADER_NAMES[i]) == 0) {
            viewer->options.shaders[i] = first;
        }
    }
}

static void show(Viewer *viewer, const Atlas *atlas, const char *code) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        display_handle_event(viewer->display, &event);
    }
    canvas_begin(&viewer->canvas, atlas, &viewer->options);
    scene_draw(&viewer->scene, &viewer->canvas, &viewer->game,
               (SceneFrame){.fraction = 1, .hud = &(HudInfo){.code = code}});
    display_present(viewer->display, &viewer->canvas);

    /* Asking for the borders waits for the X server, which then has the frame. */
    int width = 0;
    int height = 0;
    SDL_GetWindowBordersSize(display_window(viewer->display), NULL, NULL, NULL, NULL);
    SDL_GetWindowSize(display_window(viewer->display), &width, &height);
    printf("%016" PRIx64 " %" PRId64 " %d %d\n", game_hash(&viewer->game), viewer->game.scroll.top,
           width, height);
    fflush(stdout);
}

int main(int argc, char **argv) {
    static Viewer viewer;
    Problem problem = {"usage: display_viewer CODE [--no-gl]"};
    Rules rules;
    DisplayOptions options = {CANVAS_WIDTH, CANVAS_HEIGHT, .no_gl = argc > 2};
    bool understood = argc > 1 && code_parse(argv[1], strlen(argv[1]), &rules, &problem);
    Atlas *atlas = understood ? assets_load_atlas(&problem) : NULL;
    viewer.display = atlas ? display_open(atlas, &options, &problem) : NULL;
    if (!viewer.display) {
        fprintf(stderr, "%s\n", problem.text);
        atlas_free(atlas);
        return 2;
    }
    SDL_SetWindowPosition(display_window(viewer.display), 0, 0);
    viewer.options = VIEW_DEFAULTS;
    game_start(&viewer.game, &rules);
    autopilot_start(&viewer.pilot, &viewer.game, 0, AUTOPILOT_BEST);
    scene_reset(&viewer.scene, &viewer.game);
    for (char line[80] = ""; fgets(line, sizeof line - 1, stdin); memset(line, 0, sizeof line)) {
        obey(&viewer, line);
        show(&viewer, atlas, argv[1]);
    }
    display_close(viewer.display);
    atlas_free(atlas);
    return 0;
}
