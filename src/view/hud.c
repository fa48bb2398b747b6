#include "view/hud.h"

#include "replay/clock_text.h"
#include "sim/names.h"
#include "view/column.h"
#include "view/decor.h"
#include "view/hud_words.h"
#include "view/outfits.h"
#include "view/stage.h"
#include "view/zone_look.h"

#include <inttypes.h>
#include <stdio.h>

enum { PANEL_MAX = 120, ROOMY = 80 };

static bool is_roomy(const Column *column) {
    return column->width >= ROOMY;
}

static void draw_title(Column *column, const Game *game, const HudInfo *info) {
    const Theme *theme = column->canvas->theme;
    const Rules *rules = &game->rules;
    char mode[64];
    snprintf(mode, sizeof mode, "%s%s", words_in_capitals(MODE_NAMES[rules->mode]).text,
             rules->mode == MODE_SPRINT ? words_number(" ", rules->distance).text : "");
    column_begin_plaque(column);
    if (is_roomy(column)) {
        column_pair(column, words_in_capitals(info->title ? info->title : "").text, theme->text,
                    mode);
    } else {
        column_words(column, theme->text, mode);
    }
    for (int i = 0; i < HUD_MARKS && info->marks[i]; i++) {
        column_words(column, theme->info, info->marks[i]);
    }
    column_end_plaque(column);
}

static void draw_score(Column *column, const Game *game, const HudInfo *info) {
    const Theme *theme = column->canvas->theme;
    bool record = info->best_score > 0 && game->score > info->best_score;
    column_begin_plaque(column);
    column_pair(column, "SCORE", theme->accent, record && is_roomy(column) ? "NEW BEST!" : "");
    column_figure(column, 2, record ? theme->accent : theme->text,
                  words_number("", game->score).text);
    if (info->best_score > 0) {
        column_pair(column, "BEST", theme->dim, words_number("", info->best_score).text);
    }
    column_end_plaque(column);
}

/* A pip for each step of the multiplier; the next one fills as the heat grows. */
static void draw_multiplier(Column *column, const Game *game) {
    Canvas *canvas = column->canvas;
    const Theme *theme = canvas->theme;
    const Tuning *tuning = &game->tuning;
    int multiplier = game_multiplier(game);
    bool draining = game->heat > 0 && game->tick - game->depth_at > tuning->stall_ticks;
    Color ink = draining ? theme->bad : multiplier > 1 ? theme->accent : theme->dim;
    const char *state = draining ? "DRAINING" : multiplier == tuning->multiplier_max ? "MAX" : "";
    column_begin_plaque(column);
    column_pair(column, is_roomy(column) ? "MULTIPLIER" : "BONUS", ink,
                is_roomy(column) ? state : "");
    Box strip;
    if (column_take(column, 19, &strip)) {
        TextStyle style = {ink, .align = ALIGN_RIGHT, .scale = is_roomy(column) ? 2 : 1};
        float room = strip.w - canvas_text(canvas, strip.x + strip.w + 1, strip.y, style,
                                           words_number("x", multiplier).text);
        int steps = tuning->multiplier_max - 1;
        float pitch = floorf(room / (float)steps);
        for (int i = 0; i < steps; i++) {
            float height = 4 + floorf(11 * (float)i / (float)(steps - 1));
            float heat = (float)game->heat / (float)tuning->heat_per_level - (float)i;
            Box pip = {strip.x + pitch * (float)i, strip.y + 15 - height, pitch - 1, height};
            canvas_rect(canvas, pip, theme->selection);
            pip.w *= fminf(1, heat);
            canvas_rect(canvas, pip, color_mix(theme->accent, theme->bad, (float)i / (float)steps));
        }
    }
    column_end_plaque(column);
}

/* `count` icons, then empty places up to `places`, ending at the strip's right. */
static void draw_tally(const Column *column, Box strip, int count, int places, Icon full,
                       Icon empty, Color color) {
    float pitch = fminf(10, floorf((strip.w - 7) / fmaxf(1, (float)places - 1)));
    float x = strip.x + strip.w - 7 - pitch * (float)(places - 1);
    for (int i = 0; i < places; i++) {
        canvas_sprite(column->canvas, SPRITE_ICONS, (int)(i < count ? full : empty),
                      x + pitch * (float)i, strip.y,
                      i < count ? color : color_fade(column->canvas->theme->dim, 0.4F));
    }
}

static void draw_keys(const Column *column, Box strip, Input held) {
    static const Icon KEYS[] = {ICON_LEFT, ICON_UP, ICON_DOWN, ICON_RIGHT, ICON_PICK};
    Canvas *canvas = column->canvas;
    float pitch = fminf(21, floorf(strip.w / 5));
    for (int i = 0; i < 5; i++) {
        bool down = held & (KEYS[i] == ICON_PICK ? INPUT_FIRE : 1 << KEYS[i]);
        Box key = {strip.x + pitch * (float)i, strip.y, fmaxf(7, pitch - 2), 11};
        canvas_rect(canvas, key, down ? canvas->theme->text : canvas->theme->selection);
        canvas_sprite(canvas, SPRITE_ICONS, (int)KEYS[i], key.x + floorf((key.w - 7) / 2),
                      key.y + 2, down ? COLOR_BLACK : canvas->theme->dim);
    }
}

static void draw_player(Column *column, const Game *game, int index) {
    Canvas *canvas = column->canvas;
    const Theme *theme = canvas->theme;
    const Player *player = &game->players[index];
    Box strip;
    column_begin_plaque(column);
    if (column_take(column, 27, &strip)) {
        float size = is_roomy(column) ? 2 * TILE : TILE;
        canvas_sprite_in(canvas, outfit_player_sprite(canvas->options.outfit, index),
                         player->alive ? 0 : PLAYER_FRAME_DEAD, (Box){strip.x, strip.y, size, size},
                         COLOR_WHITE);
        if (game->player_count > 1 && is_roomy(column)) {
            canvas_text(canvas, strip.x + size + 4, strip.y + 2,
                        (TextStyle){.color = theme->players[index]},
                        words_number("P", index + 1).text);
        }
        Box lives = {strip.x + size, strip.y + 2, strip.w - size, TEXT_HEIGHT};
        if (game->rules.mode == MODE_PRACTICE) {
            TextStyle style = {theme->bad, FONT_SMALL, ALIGN_RIGHT, .max_width = lives.w};
            float right = strip.x + strip.w + 1;
            right -=
                canvas_text(canvas, right, lives.y, style, words_number("", player->deaths).text);
            canvas_sprite(canvas, SPRITE_ICONS, ICON_SKULL, right - 9, lives.y, theme->bad);
        } else {
            draw_tally(column, lives, player->lives, player->lives + player->deaths, ICON_HEART,
                       ICON_HEART_EMPTY, theme->bad);
        }
        strip.y += 15;
        if (rules_bit(&game->rules, BIT_MAKE_BREAKS)) {
            draw_tally(column, strip, player->make_breaks, game->tuning.carry_max, ICON_PICK,
                       ICON_DOT, theme->info);
        }
    }
    if (canvas->options.input_display && column_take(column, 14, &strip)) {
        draw_keys(column, strip, player->held);
    }
    column_end_plaque(column);
}

static void draw_depth(Column *column, const Game *game) {
    const Theme *theme = column->canvas->theme;
    int64_t zone = zone_of_row(game, game->depth);
    const ZoneLook *look = zone_look(zone);
    bool sprint = game->rules.mode == MODE_SPRINT;
    int64_t span = sprint ? game->rules.distance : game->tuning.pace.zone_rows;
    Color ink = column->canvas->options.theme == THEME_TOMB ? look->ink : theme->accent;
    column_begin_plaque(column);
    column_pair(column, "DEPTH", theme->dim,
                sprint && is_roomy(column) ? words_number("OF ", span).text : "");
    column_figure(column, 2, theme->text, words_number("", game->depth).text);
    column_meter(column, 3, (float)(sprint ? game->depth : game->depth % span) / (float)span, ink);
    if (is_roomy(column)) {
        column_pair(column, words_number(zone < 9 ? "ZONE " : "", zone + 1).text, ink, look->name);
    } else {
        column_pair(column, "ZONE", ink, words_number("", zone + 1).text);
    }
    column_end_plaque(column);
}

static void draw_clock(Column *column, const Game *game, const HudInfo *info) {
    const Theme *theme = column->canvas->theme;
    bool attack = game->rules.mode == MODE_ATTACK;
    Color ink = words_clock_color(game, theme);
    ClockText time = clock_text(words_clock_ticks(game));
    column_begin_plaque(column);
    column_pair(column, attack ? "LEFT" : "TIME", theme->dim,
                info->attempts > 0 && is_roomy(column)
                    ? words_number("ATTEMPT ", info->attempts).text
                    : "");
    if (canvas_text_width(column->canvas, (TextStyle){.font = FONT_SMALL}, time.text) >
        column->width) {
        column_words(column, ink, time.text);
    } else {
        column_figure(column, 2, ink, time.text);
    }
    if (info->medal) {
        column_pair(column, words_in_capitals(info->medal).text, theme->accent,
                    clock_text(info->medal_ticks).text);
    }
    column_end_plaque(column);
}

/* A delta's sign says ahead or behind, and a star says best segment, as well as their colours. */
static void draw_split(Column *column, const HudSplit *split) {
    Canvas *canvas = column->canvas;
    const Theme *theme = canvas->theme;
    Color mood = split->best_segment ? theme->accent : split->delta <= 0 ? theme->good : theme->bad;
    Color ink = split->reached ? theme->text : theme->dim;
    bool compared = split->reached && split->compared;
    ClockText time = split->ticks > 0 ? clock_text(split->ticks) : (ClockText){"-"};
    Box strip;
    if (!column_take(column, TEXT_LINE, &strip)) {
        return;
    }
    /* From the right, as much as fits: the time, the delta, the star, the depth. */
    ClockText delta = clock_delta_text(split->delta);
    Words depth = words_number("", split->depth);
    TextStyle style = {ink, FONT_SMALL, ALIGN_RIGHT, .max_width = strip.w + 1};
    float right = strip.x + strip.w + 1;
    float reserved = compared ? canvas_text_width(canvas, style, delta.text) + 3 : 0;
    if (!compared || canvas_text_width(canvas, style, time.text) + reserved < strip.w) {
        right -= canvas_text(canvas, right, strip.y, style, time.text) + 3;
    }
    style.color = mood;
    right -= compared ? canvas_text(canvas, right, strip.y, style, delta.text) : 0;
    if (split->best_segment && right - 8 >= strip.x) {
        right -= 8;
        canvas_sprite(canvas, SPRITE_ICONS, ICON_STAR, right, strip.y, theme->accent);
    }
    style = (TextStyle){.color = theme->dim, .font = FONT_SMALL};
    if (is_roomy(column) && strip.x + canvas_text_width(canvas, style, depth.text) <= right) {
        canvas_text(canvas, strip.x, strip.y, style, depth.text);
    }
}

static void draw_splits(Column *column, const HudInfo *info) {
    const Theme *theme = column->canvas->theme;
    column_begin_plaque(column);
    /* When room is short, the oldest give way. */
    float spare = column->bottom - column->y - 1 - (info->sum_of_best > 0 ? 2.0F * TEXT_LINE : 0);
    int first = info->split_count - (int)(spare / TEXT_LINE);
    for (int i = first > 0 ? first : 0; i < info->split_count; i++) {
        draw_split(column, &info->splits[i]);
    }
    if (info->sum_of_best > 0) {
        column_pair(column, is_roomy(column) ? "SUM OF BEST" : "SUM", theme->text,
                    clock_text(info->sum_of_best).text);
    }
    if (info->attempts > 0 && !is_roomy(column)) {
        column_pair(column, "TRY", theme->text, words_number("", info->attempts).text);
    }
    column_end_plaque(column);
}

static void draw_haul(Column *column, const Game *game) {
    const struct {
        Icon icon;
        Color color;
        int count;
    } tallies[] = {{ICON_GEM, column->canvas->theme->accent, game->treasures},
                   {ICON_SKULL, column->canvas->theme->good, game->entombed}};
    Box strip;
    column_begin_plaque(column);
    bool room = is_roomy(column) && column_take(column, TEXT_LINE, &strip);
    for (int i = 0; i < 2 && room; i++) {
        float x = strip.x + floorf(strip.w / 2) * (float)i;
        canvas_sprite(column->canvas, SPRITE_ICONS, (int)tallies[i].icon, x, strip.y,
                      tallies[i].color);
        canvas_text(column->canvas, x + 10, strip.y,
                    (TextStyle){column->canvas->theme->text, FONT_SMALL, .max_width = 30},
                    words_number("", tallies[i].count).text);
    }
    column_end_plaque(column);
}

void hud_draw(Canvas *canvas, const Game *game, const HudInfo *info, Box maze, int64_t clock) {
    float panel = fminf(PANEL_MAX, maze.x);
    float margin = panel < 72 ? 0 : 2;
    Box box = {maze.x - panel + margin, 3, panel - (margin > 0 ? 6.0F : 3.0F), CANVAS_HEIGHT - 6};
    Column left = column_in(canvas, box);
    box.x = CANVAS_WIDTH - box.x - box.w;
    Column right = column_in(canvas, box);

    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, game->rules.seed);
    column_footer(&left, "SEED", seed);
    if (info->code) {
        column_footer(&right, "CODE", info->code);
    }
    draw_score(&left, game, info);
    draw_multiplier(&left, game);
    for (int i = 0; i < game->player_count; i++) {
        draw_player(&left, game, i);
    }
    draw_depth(&right, game);
    draw_clock(&right, game, info);
    draw_title(game->player_count > 1 ? &right : &left, game, info);
    draw_splits(&right, info);
    draw_haul(&left, game);

    /* A pair of torches, if both walls have room. */
    float bottom = fminf(left.bottom, right.bottom);
    for (int i = 0; i < 2 && fmaxf(left.y, right.y) < bottom - 44 && is_roomy(&left); i++) {
        const Column *column = i == 0 ? &left : &right;
        decor_flame(canvas, column->x + column->width / 2, bottom - 30, clock + 31 * i);
    }
}
