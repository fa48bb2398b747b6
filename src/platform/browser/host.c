#include "platform/host.h"

#include "platform/browser/page.h"

#include <string.h>

const Host HOST = {.is_page = true,
                   .gl_profile = SDL_GL_CONTEXT_PROFILE_ES,
                   .gl_minor_version = 0,
                   .glsl_version = "#version 300 es\nprecision highp float; precision highp int;"};

enum { QUEUE_SIZE = 64 };

typedef struct {
    UiType type;
    char *text;
} Posted;

/* The page calls in with no context of its own, so these cannot be passed around. */
static HostFrame running_frame;
static void *running_context;
static Posted queue[QUEUE_SIZE];
static int queued;
static char *last_text;

void host_run(HostFrame frame, void *context) {
    running_frame = frame;
    running_context = context;
    web_run();
}

bool browser_frame(void) {
    return running_frame(running_context) != HOST_STOP;
}

void browser_post(const char *name, const char *text) {
    static const struct {
        const char *name;
        UiType type;
    } TYPES[] = {{"quit", UI_QUIT},        {"redraw", UI_REDRAW},    {"away", UI_AWAY},
                 {"hidden", UI_MINIMISED}, {"visible", UI_RESTORED}, {"windowed", UI_WINDOWED},
                 {"paste", UI_PASTE},      {"text", UI_TEXT},        {"drop", UI_DROP},
                 {"link", UI_LINK},        {"race", UI_RACE},        {"notice", UI_NOTICE},
                 {"warning", UI_WARNING}};
    if (strcmp(name, "restore-context") == 0) {
        SDL_PushEvent(&(SDL_Event){.type = SDL_RENDER_DEVICE_RESET});
    }
    for (size_t i = 0; i < SDL_arraysize(TYPES) && queued < QUEUE_SIZE; i++) {
        char *copy = strcmp(name, TYPES[i].name) == 0 ? SDL_strdup(text) : NULL;
        if (copy != NULL) {
            queue[queued++] = (Posted){TYPES[i].type, copy};
        }
    }
}

bool host_next_event(UiEvent *event) {
    SDL_free(last_text);
    last_text = NULL;
    if (queued == 0) {
        return false;
    }
    *event = ui_event(queue[0].type);
    event->text = last_text = queue[0].text;
    queued--;
    memmove(queue, queue + 1, (size_t)queued * sizeof *queue);
    return true;
}

void host_prepare_video(void) {
}

/* SDL would enlarge the picture alone, and leave the touch controls behind. */
void host_set_fullscreen(SDL_Window *window, bool on) {
    (void)window;
    web_set_fullscreen(on);
}
