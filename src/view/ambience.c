#include "view/ambience.h"

#include "view/zone_look.h"

enum { DANGER_ROWS = 6, SPECKS = 28, STREAKS = 14, GRAINS = 60 };

float ambience_danger(const Game *game) {
    float danger = 0;
    for (int i = 0; i < game->player_count && game->status == STATUS_PLAYING; i++) {
        int64_t room = game_headroom(game, &game->players[i]);
        if (game->players[i].alive) {
            danger = fmaxf(danger, 1 - (float)room / (DANGER_ROWS * CELL_UNITS));
        }
    }
    return fminf(1, danger);
}

static float wrapped(double value, float span) {
    return (float)(value - floor(value / span) * span);
}

/* Specks in the air scroll faster than the maze, so that they seem nearer to the eye. */
void ambience_draw_air(const Stage *stage) {
    const ZoneLook *look = zone_look_at(stage->game, stage->first + VIEW_ROWS / 2);
    for (int i = 0; i < SPECKS && stage_is_ornate(stage); i++) {
        float nearness = 1.1F + 0.4F * scatter(i, 0);
        double fall = look->drift * stage->time / TICKS_PER_SECOND - stage->origin.y * TILE;
        Box speck = {stage->box.x + stage->box.w * scatter(i, 1) +
                         4 * stage_wave(stage, 400 + 23 * i),
                     wrapped(CANVAS_HEIGHT * scatter(i, 2) + fall * nearness, CANVAS_HEIGHT), 1, 1};
        canvas_rect(stage->canvas, speck,
                    color_fade(look->ink, 0.35F + 0.3F * stage_wave(stage, 200 + 11 * i)));
    }
}

void ambience_draw_push(const Stage *stage, float rush) {
    Canvas *canvas = stage->canvas;
    Color accent = canvas->theme->accent;
    Box box = stage->box;
    float line = (float)(CEILING_HEIGHT + stage->game->tuning.pace.push_row * TILE);
    for (int side = 0; side < 2; side++) {
        /* The chevrons on the side walls are level with the row at which a push begins. */
        float x = box.x + 3 + (float)side * (box.w - TILE - 6);
        canvas_sprite(canvas, SPRITE_MARKS, MARK_CHEVRON, x, line + 1, COLOR_BLACK);
        canvas_sprite(canvas, SPRITE_MARKS, MARK_CHEVRON, x, line,
                      color_mix(canvas->theme->dim, accent, rush));
        for (int i = 0; i < 4; i++) {
            float along = ((float)i + stage_phase(stage, 40)) / 4;
            canvas_sprite(canvas, SPRITE_MARKS, MARK_CHEVRON, x, line + 56 * along,
                          color_fade(accent, rush * (1 - along)));
        }
    }
    if (!stage_is_ornate(stage)) {
        return;
    }
    canvas_shine(canvas, SPRITE_LIGHTS, LIGHT_FROM_BOTTOM, (Box){box.x, box.h - 40, box.w, 40},
                 color_fade(accent, 0.25F * rush));
    for (int i = 0; i < STREAKS; i++) {
        float inset = 2 + 18 * scatter(i, 3);
        float y = wrapped(400 * scatter(i, 4) - stage->time * (3 + 2 * scatter(i, 5)), 400) - 60;
        Box streak = {i % 2 ? box.x + inset : box.x + box.w - inset, y, 1, 40};
        canvas_shine(canvas, SPRITE_LIGHTS, LIGHT_FROM_TOP, streak,
                     color_fade(accent, 0.6F * rush));
    }
}

void ambience_draw_ceiling(const Stage *stage, float danger) {
    Canvas *canvas = stage->canvas;
    Box box = stage->box;
    if (stage_is_ornate(stage)) {
        canvas_sprite_in(canvas, SPRITE_LIGHTS, LIGHT_FROM_TOP, (Box){box.x, 0, box.w, 30},
                         color_fade(COLOR_BLACK, 0.8F));
    }
    float pulse = canvas->options.flashes ? 0.1F * stage_wave(stage, 72) : 0;
    canvas_shine(canvas, SPRITE_LIGHTS, LIGHT_FROM_TOP, (Box){box.x, 0, box.w, 26 + 44 * danger},
                 color_fade((Color)HEX(0xff3818), 0.3F + danger * (0.4F + pulse)));

    int grains = (stage_is_ornate(stage) ? GRAINS / 5 : 0) + (int)(danger * GRAINS);
    for (int i = 0; i < grains; i++) {
        int period = 70 + i * 7 % 60;
        float fall = stage_phase(stage, period);
        float size = i % 5 == 4 ? 2 : 1;
        Box grain = {box.x + box.w * scatter((int64_t)stage->time / period, 8 + i),
                     CEILING_HEIGHT + (24 + 50 * scatter(i, 6)) * fall * fall, size, size};
        canvas_rect(canvas, grain, color_fade((Color)HEX(0xf0d0a8), 1.2F * (1 - fall)));
    }

    bool grinding = stage->game->status == STATUS_PLAYING;
    int frame = grinding ? stage_frame(stage, 22, 2) : 0;
    float judder = canvas->options.shake ? 0.6F * danger * (1 + stage_wave(stage, 9)) : 0;
    for (int x = 0; x < stage->game->maze.columns; x++) {
        canvas_sprite(canvas, SPRITE_CEILING, frame, box.x + (float)(x * TILE), -judder,
                      COLOR_WHITE);
    }
}
