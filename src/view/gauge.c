#include "view/gauge.h"

#include "sim/descent.h"
#include "view/hud_words.h"
#include "view/the_dead.h"

enum { FARTHEST_STEPS = 9, LEAST_RADIUS = 7, RADIUS_PER_STEP = 3, TOOTH = 3 };

float gauge_radius(const Game *game, int index) {
    float steps = (float)procession_gap(game, index) / CELL_UNITS;
    if (procession_count(game, index) == 0 || steps >= FARTHEST_STEPS) {
        return 0;
    }
    return LEAST_RADIUS + RADIUS_PER_STEP * fmaxf(0, steps);
}

Color gauge_color(const Game *game, int index) {
    return seal_offer(game, index).close_call  ? COLOR_GILT
           : procession_is_reared(game, index) ? COLOR_REARED
                                               : COLOR_SOUL;
}

/* Draws a pixel at an offset from the middle of a box, and its images in the other quarters. */
static void plot_four(Canvas *canvas, Box around, float dx, float dy, Color color) {
    for (int quarter = 0; quarter < 4; quarter++) {
        canvas_rect(canvas,
                    (Box){around.x + around.w / 2 + (quarter & 1 ? dx : -1 - dx),
                          around.y + around.h / 2 + (quarter & 2 ? dy : -1 - dy), 1, 1},
                    color);
    }
}

/* Draws one pixel in every `pitch` of a circle. */
static void draw_circle(Canvas *canvas, Box around, float radius, int pitch, Color color) {
    for (int along = pitch / 2; (float)along <= radius * 0.7072F; along += pitch) {
        float out = floorf(sqrtf(radius * radius - (float)(along * along)));
        plot_four(canvas, around, (float)along, out, color);
        plot_four(canvas, around, out, (float)along, color);
    }
}

/* The teeth lie on the diagonals, where they cover no corridor next to the player. */
static void draw_teeth(Canvas *canvas, Box around, float radius, Color color) {
    float corner = floorf(radius * 0.7072F);
    for (int i = 0; i < TOOTH; i++) {
        for (int j = 0; j < TOOTH; j++) {
            plot_four(canvas, around, corner - (float)i, corner - (float)j, color);
        }
    }
}

static void draw_ring(const Stage *stage, int index, Box player) {
    const Game *game = stage->game;
    Canvas *canvas = stage->canvas;
    float radius = gauge_radius(game, index);
    if (radius == 0) {
        return;
    }
    float spare = (float)(LEAST_RADIUS + RADIUS_PER_STEP * FARTHEST_STEPS) - radius;
    float opacity = fminf(1, spare / 14);
    Color color = color_fade(gauge_color(game, index), opacity);
    if (!procession_is_reared(game, index)) {
        draw_circle(canvas, player, radius, 3, color);
        return;
    }
    draw_circle(canvas, player, radius + 1, 1, color_fade(COLOR_BLACK, 0.7F * opacity));
    draw_circle(canvas, player, radius, 1, color);
    draw_teeth(canvas, player, radius, color);
    if (seal_offer(game, index).close_call || procession_is_grasping(game, index)) {
        draw_circle(canvas, player, radius + 3, 1, color);
    }
}

/* The text goes on the side nearer to the maze's edge, and is kept inside the maze. */
static float draw_beside(const Stage *stage, Box player, float y, TextStyle style,
                         const char *text) {
    Box maze = stage->box;
    float width = canvas_text_width(stage->canvas, style, text);
    bool left = player.x + player.w / 2 < maze.x + maze.w / 2;
    float x = left ? player.x - 2 - width : player.x + player.w + 3;
    x = fmaxf(maze.x + 2, fminf(x, maze.x + maze.w - width - 1));
    style.outline = style.drifting = true;
    canvas_text(stage->canvas, x, y, style, text);
    return x;
}

void gauge_draw(const Stage *stage, int index, Box player) {
    const Game *game = stage->game;
    int count = procession_count(game, index);
    if (count == 0) {
        return;
    }
    draw_ring(stage, index, player);
    SealOffer offer = seal_offer(game, index);
    Color ink = color_mix(gauge_color(game, index), COLOR_WHITE, 0.3F);
    bool grasped = procession_is_grasping(game, index);
    float y = fmaxf(player.y - GAUGE_HEIGHT, CEILING_HEIGHT);
    draw_beside(
        stage, player, y,
        (TextStyle){.color = offer.close_call ? COLOR_GILT : COLOR_WHITE, .font = FONT_SMALL},
        grasped ? "SEAL!" : words_points(offer.points).text);
    float x = draw_beside(stage, player, y + TEXT_LINE, (TextStyle){.color = ink},
                          words_number("", count).text);
    if (procession_has_king(game, index) && count >= game->tuning.descent.king.wound_at) {
        canvas_sprite(stage->canvas, SPRITE_ICONS, ICON_CROWN, x + 5, y + 2 * TEXT_LINE,
                      COLOR_BLACK);
        canvas_sprite(stage->canvas, SPRITE_ICONS, ICON_CROWN, x + 4, y + 2 * TEXT_LINE - 1,
                      COLOR_GILT);
    }
}
