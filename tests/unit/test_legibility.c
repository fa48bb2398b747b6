#include "replay/code.h"
#include "sim/presets.h"
#include "support/pictures.h"
#include "support/unit.h"
#include "view/decor.h"
#include "view/enemy_look.h"
#include "view/scene.h"
#include "view/zone_look.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static Color brightest_pixel(const Pictures *pictures) {
    Color brightest = COLOR_BLACK;
    double most = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            double luminance = pictures_luminance(pictures->pixels[0][y][x]);
            brightest = luminance > most ? pictures->pixels[0][y][x] : brightest;
            most = fmax(most, luminance);
        }
    }
    return brightest;
}

PICTURE_TEST(every_ink_has_contrast_with_every_ground) {
    for (ThemeId id = 0; id < THEME_COUNT; id++) {
        Canvas *canvas = pictures_begin(pictures, (ViewOptions){.theme = id});
        decor_backdrop(canvas, 0);
        while (canvas->quad_count > 0 && canvas->quads[canvas->quad_count - 1].to.w <= 1) {
            canvas->quad_count--; /* the embers, a pixel each */
        }
        pictures_take(pictures, 0);
        const Theme *theme = canvas->theme;
        Color grounds[] = {theme->background, theme->panel, theme->selection,
                           brightest_pixel(pictures)};
        Color inks[] = {theme->text, theme->dim,  theme->accent,     theme->good,
                        theme->bad,  theme->info, theme->players[0], theme->players[1]};
        for (int ground = 0; ground < 4; ground++) {
            for (int i = 0; i < 8; i++) {
                assert_true(pictures_contrast(inks[i], grounds[ground]) >= 4.5);
            }
            for (int zone = 0; zone < ZONE_LOOKS; zone++) {
                assert_true(pictures_contrast(zone_look(zone)->ink, grounds[ground]) >= 4.5);
            }
        }
    }
}

/* How many of a frame's pixels differ from another's by a quarter of the grey scale, on black. */
static int grey_distance(const Atlas *atlas, const Frame *a, const Frame *b) {
    int count = 0;
    for (int y = 0; y < TILE; y++) {
        for (int x = 0; x < TILE; x++) {
            Color p = atlas->pixels[(int)a->box.y + y][(int)a->box.x + x];
            Color q = atlas->pixels[(int)b->box.y + y][(int)b->box.x + x];
            count +=
                fabs(sqrt(pictures_luminance(p)) * p.a - sqrt(pictures_luminance(q)) * q.a) > 64;
        }
    }
    return count;
}

PICTURE_TEST(figures_and_phases_differ_in_greyscale) {
    static const int FRAMES[] = {16, 16, 16, 4, 4, 4, 1, 1}; /* of walking, by Sprite */
    const Atlas *atlas = pictures->atlas;
    for (Sprite a = SPRITE_PLAYER; a <= SPRITE_SUPPLY; a++) {
        for (Sprite b = SPRITE_PLAYER; b < a; b++) {
            for (int i = 0; i < FRAMES[a] * FRAMES[b]; i++) {
                assert_in_range(grey_distance(atlas, atlas_frame(atlas, a, i % FRAMES[a]),
                                              atlas_frame(atlas, b, i / FRAMES[a])),
                                TILE * TILE / 5, TILE * TILE);
            }
        }
    }
    for (Sprite enemy = SPRITE_ZOMBIE; enemy <= SPRITE_HUNTER; enemy++) {
        for (int harmless = ENEMY_FRAME_BURIED; harmless < ENEMY_FRAME_RISING + 3; harmless++) {
            assert_in_range(grey_distance(atlas, atlas_frame(atlas, enemy, 0),
                                          atlas_frame(atlas, enemy, harmless)),
                            TILE * TILE / 5, TILE * TILE);
        }
    }
}

/* The brightest colour of a sheet's wall edges. */
static Color edge_color(const Atlas *atlas, Sprite sheet) {
    Box top_edge = atlas_frame(atlas, sheet, ZONE_FRAME_EDGES + 12)->box;
    return atlas->pixels[(int)top_edge.y + TILE / 2][(int)top_edge.x];
}

/* How many of a frame's pixels are light, and far in colour from `other`. */
static int pixels_unlike(const Atlas *atlas, const Frame *frame, Color other) {
    int count = 0;
    for (int i = 0; i < TILE * TILE; i++) {
        Color c = atlas->pixels[(int)frame->box.y + i / TILE][(int)frame->box.x + i % TILE];
        count += c.a == 255 && pictures_contrast(c, COLOR_BLACK) >= 4.5 &&
                 abs(c.r - other.r) + abs(c.g - other.g) + abs(c.b - other.b) > 90;
    }
    return count;
}

PICTURE_TEST(no_enemy_has_the_colour_of_any_walls) {
    const Atlas *atlas = pictures->atlas;
    for (Sprite walls = SPRITE_ACT; walls < SPRITE_COUNT; walls++) {
        for (EnemyKind kind = 0; kind < ENEMY_KIND_COUNT; kind++) {
            for (int i = 0; i <= ENEMY_FRAME_BURIED; i++) {
                const Frame *frame = atlas_frame(atlas, enemy_look(kind)->sheet, i);
                int unlike = pixels_unlike(atlas, frame, edge_color(atlas, walls));
                if (unlike < TILE * TILE / 8) {
                    fail_msg("%s has %d pixels that stand out in %s",
                             SHEETS[enemy_look(kind)->sheet].name, unlike, SHEETS[walls].name);
                }
            }
        }
    }
}

/* Whether the text is all there, in lines that follow each other. */
static bool shows_whole(const Canvas *canvas, const char *text) {
    char all[4096] = "";
    size_t size = 0;
    for (int i = 0; i < canvas->line_count; i++) {
        for (const char *c = canvas->lines[i].text; *c != '\0'; c++) {
            all[size] = *c;
            size += *c != ' ';
        }
    }
    return strstr(all, text) != NULL;
}

static void assert_panels_hold(Pictures *pictures, const Game *game, const HudInfo *info) {
    static Scene scene;
    Problem problem;
    Canvas *canvas = pictures_begin(pictures, (ViewOptions){.input_display = true});
    scene_reset(&scene, game);
    scene_draw(&scene, canvas, game, (SceneFrame){.hud = info});
    if (!canvas_check(canvas, &problem)) {
        fail_msg("at %d columns, %s", game->maze.columns, problem.text);
    }
    const char *wanted[] = {"18446744073709551615", info->code, "SPEED70%", "AUTOPILOT", "987654",
                            "1:23:20.008",          "12345"};
    for (size_t i = 0; i < sizeof wanted / sizeof *wanted; i++) {
        if (!shows_whole(canvas, wanted[i])) {
            fail_msg("at %d columns, %s is missing", game->maze.columns, wanted[i]);
        }
    }
    for (int i = 0; i < canvas->line_count && game->status == STATUS_PLAYING; i++) {
        Box line = canvas->lines[i].box;
        Box maze = scene_maze_box(game);
        assert_true(line.x + line.w <= maze.x || line.x >= maze.x + maze.w);
        if (strstr(canvas->lines[i].text, "..")) {
            fail_msg("at %d columns, \"%s\" is cut", game->maze.columns, canvas->lines[i].text);
        }
    }
}

PICTURE_TEST(the_panels_hold_a_long_run_at_every_width) {
    char code[CODE_SIZE] = "";
    for (int i = 0; i < 48; i++) {
        code[i] = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"[i % 32];
    }
    HudInfo info = {.code = code,
                    .title = "perfect",
                    .best_score = 876543,
                    .split_count = HUD_SPLITS,
                    .sum_of_best = 65432,
                    .attempts = 1234,
                    .medal = "BRONZE",
                    .medal_ticks = 76543,
                    .marks = {"SPEED 70%", "AUTOPILOT"}};
    for (int i = 0; i < HUD_SPLITS; i++) {
        info.splits[i] = (HudSplit){5000 + i, 43210, i % 2 ? -700 : 9000, i<5, i> 0, i == 3};
    }
    for (int i = 0; i < 27 * PARTY_COUNT * MODE_COUNT; i++) {
        Rules rules = preset_rules(PRESET_ARCADE);
        rules.seed = UINT64_MAX;
        rules.width = 2 + i % 27;
        rules_set_bit(&rules, BIT_MIRROR, false);
        rules.party = (Party)(i / 27 % PARTY_COUNT);
        rules.mode = (Mode)(i / 27 / PARTY_COUNT);
        rules.distance = rules.mode == MODE_SPRINT ? RULES_MAX_DISTANCE : 0;
        if (rules_check_playable(&rules)) {
            continue;
        }
        Game game;
        game_start(&game, &rules);
        game.score = game.players[game.player_count - 1].score = 987654;
        game.depth = 12345;
        game.tick = rules.mode == MODE_ATTACK ? game.tuning.attack_ticks - 600001 : 600001;
        assert_panels_hold(pictures, &game, &info);
        game.status = STATUS_DYING;
        game.resume_at = game.tick + (i % 2 ? 300 : 60);
        game.players[0].cause = (Cause)(i % CAUSE_NONE);
        assert_panels_hold(pictures, &game, &info);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ink_has_contrast_with_every_ground),
        cmocka_unit_test(figures_and_phases_differ_in_greyscale),
        cmocka_unit_test(no_enemy_has_the_colour_of_any_walls),
        cmocka_unit_test(the_panels_hold_a_long_run_at_every_width),
    };
    return cmocka_run_group_tests(tests, pictures_open, pictures_close);
}
