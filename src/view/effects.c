#include "view/effects.h"

#include "view/enemy_look.h"
#include "view/zone_look.h"

#include <inttypes.h>
#include <stdio.h>

static const Color GOLD = HEX(0xffd84a);
static const Color STEEL = HEX(0x7aecff);
static const Color BLOOD = HEX(0xff6a58);
static const Color BONE = HEX(0xfff2dc);
static const Color EARTH = HEX(0x94806a);

/* Where and when an event's effects start. */
typedef struct {
    Effects *effects;
    Spot spot;
    int64_t clock;
    const Game *game;
    const Event *event;
} Source;

static Effect *add(Source source, EffectKind kind, int life, float size, Color color) {
    Effects *effects = source.effects;
    Effect *effect = &effects->list[effects->next];
    effects->next = (effects->next + 1) % MAX_EFFECTS;
    *effect = (Effect){.kind = kind,
                       .life = life,
                       .born = source.clock,
                       .spot = source.spot,
                       .size = size,
                       .color = color};
    return effect;
}

static float chance(Source source) {
    return (float)random_below(&source.effects->random, 1024) / 1024;
}

/* Pieces that fly out in all directions, up to `reach` pixels. */
static void burst(Source source, EffectKind kind, int count, float reach, Color color) {
    for (int i = 0; i < count; i++) {
        float angle = 6.2831853F * ((float)i + chance(source)) / (float)count;
        float distance = reach * (0.35F + 0.65F * chance(source));
        int life = 36 + (int)(36 * chance(source));
        Effect *piece = add(source, kind, life, (float)(2 + i % 2), color);
        piece->dx = distance * cosf(angle);
        piece->dy = distance * sinf(angle);
    }
}

static void say(Source source, Topic topic, Color color, const char *sign) {
    Popup popup = {.color = color, .topic = topic, .player = source.event->player};
    snprintf(popup.words, sizeof popup.words, "%s%" PRId64, sign, source.event->value);
    Point cell = {(int64_t)source.spot.x, (int64_t)source.spot.y};
    popups_add(&source.effects->popups, source.game, cell, source.clock, popup);
}

static void celebrate(Source source, Color color) {
    burst(source, EFFECT_SPARK, 10, 22, color);
    add(source, EFFECT_RING, 30, 30, color);
}

/* These effects are for lit cells only: in the dark they would show what a cell holds. */
static void add_for_cell(Source source, const Game *game, const Event *event) {
    const ZoneLook *look = zone_look(zone_of_row(game, event->cell.y));
    switch (event->type) {
    case EVENT_STEP:
        source.spot.y += 0.35;
        add(source, EFFECT_DUST, 30, 3, game->pushing ? GOLD : EARTH)->dy = -3;
        break;
    case EVENT_BREAK:
        add(source, EFFECT_FLASH, 16, TILE, look->ink);
        burst(source, EFFECT_DUST, 5, 12, EARTH);
        burst(source, EFFECT_RUBBLE, 8, 24, color_mix(look->stone, look->ink, 0.35F));
        burst(source, EFFECT_RUBBLE, 5, 30, look->ink);
        break;
    case EVENT_BUILD:
        add(source, EFFECT_FLASH, 24, TILE, look->ink);
        add(source, EFFECT_RING, 22, 26, look->ink);
        burst(source, EFFECT_DUST, 8, 14, EARTH);
        break;
    case EVENT_RISE:
        add(source, EFFECT_RING, 40, 28, BLOOD);
        burst(source, EFFECT_RUBBLE, 4, 10, EARTH);
        break;
    case EVENT_SINK:
        burst(source, EFFECT_DUST, 7, 10, EARTH);
        break;
    default:
        break;
    }
}

void effects_add_for(Effects *effects, const Game *game, const Event *event, int64_t clock) {
    Source source = {effects, spot_of(event->cell), clock, game, event};
    Source at_player = {effects, spot_of(actor_nearest(&game->players[event->player].actor)), clock,
                        game, event};
    switch (event->type) {
    case EVENT_REFUSED:
        add(source, EFFECT_REFUSAL, 36, TILE, BLOOD);
        break;
    case EVENT_ENTOMB:
        add(source, EFFECT_TRAPPED, 110, TILE, BONE)->sprite =
            enemy_look((EnemyKind)event->kind)->sheet;
        celebrate(source, BONE);
        say(source, TOPIC_NONE, BONE, "+");
        break;
    case EVENT_TREASURE:
        celebrate(source, GOLD);
        say(source, TOPIC_NONE, GOLD, "+");
        break;
    case EVENT_SUPPLY:
        celebrate(source, STEEL);
        say(source, TOPIC_SUPPLY, STEEL, "MAKE-BREAKS ");
        break;
    case EVENT_MULTIPLIER:
        if (game->status == STATUS_PLAYING) {
            say(at_player, TOPIC_MULTIPLIER, event->kind > 0 ? GOLD : BLOOD,
                event->kind > 0 ? "UP x" : "DOWN x");
        }
        break;
    case EVENT_DEATH:
        burst(source, EFFECT_RUBBLE, 14, 40, BONE);
        burst(source, EFFECT_SPARK, 12, 46, BLOOD);
        break;
    case EVENT_RESPAWN:
    case EVENT_SPLIT:
        celebrate(source, zone_look(zone_of_row(game, event->cell.y))->ink);
        break;
    case EVENT_FINISH:
        burst(at_player, EFFECT_SPARK, 30, 80, GOLD);
        burst(at_player, EFFECT_RUBBLE, 24, 70, STEEL);
        add(at_player, EFFECT_RING, 50, 80, GOLD);
        break;
    default:
        if (cell_is_lit(game, event->cell)) {
            add_for_cell(source, game, event);
        }
    }
}

/* From 0 at its birth; 1 or more once it is over. */
static float age_of(const Effect *effect, const Stage *stage) {
    double ticks = fmax(0, stage->time - (double)effect->born);
    return effect->life > 0 ? (float)(ticks / effect->life) : 1;
}

static void draw_effect(const Effect *effect, const Stage *stage, float age) {
    Canvas *canvas = stage->canvas;
    float eased = 1 - (1 - age) * (1 - age) * (1 - age);
    Color late = color_fade(effect->color, 3 * (1 - age));
    Box box = stage_box(stage, effect->spot);
    box.x += effect->dx * eased;
    box.y += effect->dy * eased;
    switch (effect->kind) {
    case EFFECT_RUBBLE:
        box.y += 30 * age * age - 12 * age;
        canvas_rect(canvas, box_around(box, effect->size), late);
        break;
    case EFFECT_DUST:
        canvas_rect(canvas, box_around(box, effect->size * (1 + age / 2)),
                    color_fade(effect->color, 0.55F * (1 - age)));
        break;
    case EFFECT_SPARK:
        canvas_shine(canvas, SPRITE_MARKS, MARK_SPARKLE,
                     box_around(box, 3 * effect->size * (1 - age)), effect->color);
        break;
    case EFFECT_RING:
        canvas_shine(canvas, SPRITE_LIGHTS, LIGHT_RING, box_around(box, effect->size * eased),
                     color_fade(effect->color, 1 - age));
        break;
    case EFFECT_FLASH:
        if (canvas->options.flashes) {
            canvas_rect(canvas, box, color_fade(effect->color, 1 - age));
        }
        break;
    case EFFECT_REFUSAL:
        canvas_sprite_in(canvas, SPRITE_MARKS, MARK_REFUSED, box, late);
        break;
    case EFFECT_TRAPPED:
        canvas_sprite_in(canvas, effect->sprite, 0, box, color_mix(late, (Color){0}, age / 2));
        break;
    }
}

void effects_draw(const Effects *effects, const Stage *stage) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        float age = age_of(&effects->list[i], stage);
        if (age < 1) {
            draw_effect(&effects->list[i], stage, age);
        }
    }
}
