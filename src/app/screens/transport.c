#include "app/screens/transport.h"

#include "app/ui/page.h"
#include "replay/clock_text.h"
#include "view/scene.h"

#include <inttypes.h>

static float part_of(const ReplaySeeker *seeker, int64_t tick) {
    return (float)tick / (float)SDL_max(1, seeker->replay.outcome.ticks);
}

int64_t transport_tick_at(const ReplaySeeker *seeker, float x) {
    double part = (x - TRANSPORT_TIMELINE.x) / TRANSPORT_TIMELINE.w;
    return (int64_t)(SDL_clamp(part, 0, 1) * (double)seeker->replay.outcome.ticks);
}

static void draw_up_to(Canvas *canvas, Box line, float part, Color color) {
    line.w *= part;
    canvas_rect(canvas, line, color);
}

void transport_draw_progress(Canvas *canvas, const ReplaySeeker *seeker) {
    Box maze = scene_maze_box(&seeker->now.game);
    Box line = {maze.x, CANVAS_HEIGHT - 2, maze.w, 2};
    canvas_rect(canvas, line, canvas->theme->panel);
    draw_up_to(canvas, line, part_of(seeker, seeker->now.game.tick), canvas->theme->accent);
}

/* A split is a notch below the line, and a death a skull on it. */
static void draw_timeline(Canvas *canvas, const ReplaySeeker *seeker) {
    const Theme *theme = canvas->theme;
    Box line = {TRANSPORT_TIMELINE.x, TRANSPORT_TIMELINE.y + 6, TRANSPORT_TIMELINE.w, 3};
    float now = part_of(seeker, seeker->now.game.tick);
    canvas_rect(canvas, line, theme->selection);
    draw_up_to(canvas, line, part_of(seeker, seeker->scout.game.tick), theme->border);
    draw_up_to(canvas, line, now, theme->accent);
    for (int i = 0; i < seeker->landmark_count; i++) {
        float x = SDL_floorf(line.x + line.w * part_of(seeker, seeker->landmarks[i].tick));
        if (seeker->landmarks[i].is_death) {
            canvas_rect(canvas, (Box){x - 3, line.y, 7, line.h}, theme->panel);
            canvas_sprite(canvas, SPRITE_ICONS, ICON_SKULL, x - 3, line.y - 2, theme->bad);
        } else {
            canvas_rect(canvas, (Box){x, line.y + line.h, 1, 2}, theme->dim);
        }
    }
    canvas_rect(canvas, (Box){line.x + line.w * now - 1, line.y - 3, 2, 9}, theme->text);
}

static void draw_hints(const App *app, Canvas *canvas, const ReplaySeeker *seeker, bool paused) {
    const char *accept = !paused ? "Pause" : playback_ended(&seeker->now) ? "Again" : "Play";
    page_hints_at(canvas, TRANSPORT_BOX.y + 16,
                  (Hint[]){{page_nav_key(app, NAV_ACCEPT), accept},
                           {page_nav_key(app, NAV_RIGHT), paused ? "Step" : "Seek"},
                           {page_nav_key(app, NAV_UP), "Faster"},
                           {.does = NULL}});
    page_hints_at(canvas, TRANSPORT_BOX.y + 29,
                  (Hint[]){{page_nav_key(app, NAV_NEXT), "Skip"},
                           {page_nav_key(app, NAV_EXTRA), "Race"},
                           {page_nav_key(app, NAV_OTHER), "Hide"},
                           {page_nav_key(app, NAV_BACK), "Back"},
                           {.does = NULL}});
}

void transport_draw(const App *app, Canvas *canvas, const ReplaySeeker *seeker, int percent,
                    bool paused) {
    const Theme *theme = canvas->theme;
    Box box = TRANSPORT_BOX;
    canvas_panel(canvas, box);
    canvas_sprite(canvas, SPRITE_ICONS, paused ? ICON_PAUSE : ICON_PLAY, box.x + 5, box.y + 5,
                  theme->accent);
    canvas_textf(canvas, box.x + 15, box.y + 5, (TextStyle){theme->text, .font = FONT_SMALL}, "%gx",
                 percent / 100.0);
    draw_timeline(canvas, seeker);
    TextStyle style = {theme->dim, FONT_SMALL, .align = ALIGN_RIGHT};
    int64_t tick = seeker->now.game.tick;
    if (paused) {
        canvas_textf(canvas, box.x + box.w - 4, box.y + 5, style, "%s%" PRId64,
                     tick < 100000 ? "TICK " : "", tick);
    } else {
        canvas_text(canvas, box.x + box.w - 4, box.y + 5, style,
                    clock_text(seeker->replay.outcome.ticks).text);
    }
    draw_hints(app, canvas, seeker, paused);
}
