/* Properties of whole runs, with the autopilot as the player. Give a number of seeds as the
 * argument for a longer study. */
#include "support/unit.h"

#include "pilot/autopilot.h"
#include "sim/distances.h"
#include "sim/presets.h"

#include <stdlib.h>

enum { SECOND = TICKS_PER_SECOND };

static int seeds = 20;

typedef struct {
    Game game;
    Autopilot pilot;
} Run;

static void start(Run *run, Preset preset, int seed, int64_t depth, AutopilotStyle style) {
    Rules rules = preset_rules(preset);
    rules.seed = (uint64_t)seed;
    rules.mode = MODE_SPRINT;
    rules.distance = depth;
    game_start(&run->game, &rules);
    autopilot_start(&run->pilot, &run->game, 0, style);
}

static void step_with(Run *run, Input input) {
    Events events;
    game_step(&run->game, (Input[MAX_PLAYERS]){input}, &events);
}

static void step(Run *run) {
    step_with(run, autopilot_input(&run->pilot, &run->game));
}

TEST(with_no_enemies_and_no_make_breaks_it_never_loses_a_life) {
    for (int seed = 1; seed <= seeds; seed++) {
        Run run;
        start(&run, PRESET_ARCADE, seed, 2000, (AutopilotStyle){0});
        run.game.rules.bits &= ~(1U << BIT_ZOMBIES | 1U << BIT_WRAITHS | 1U << BIT_HUNTERS);
        autopilot_play(&run.game, run.pilot.style);
        assert_int_equal(run.game.depth, 2000);
        assert_int_equal(game_deaths(&run.game), 0);
    }
}

/* Whether standing for a moment at this point, and then playing on, gets past a death. */
static bool a_pause_avoids(const Run *before, const Game *death) {
    for (int pause = 12; pause <= 2 * SECOND; pause += 12) {
        Run run = *before;
        for (int i = 0; i < pause; i++) {
            step_with(&run, 0);
        }
        while (run.game.status == STATUS_PLAYING && run.game.depth < death->depth + VIEW_ROWS) {
            step(&run);
        }
        if (game_deaths(&run.game) < game_deaths(death)) {
            return true;
        }
    }
    return false;
}

/* Plays a seed, and checks that each death could have been avoided. Returns the deaths. */
static int study_deaths(int seed, AutopilotStyle style) {
    enum { SECONDS_BACK = 8 };
    static Run past[SECONDS_BACK];
    Run run;
    start(&run, PRESET_ARCADE, seed, 2000, style);
    while (!game_ended(&run.game)) {
        if (run.game.tick % SECOND == 0) {
            past[run.game.tick / SECOND % SECONDS_BACK] = run;
        }
        int deaths = game_deaths(&run.game);
        step(&run);
        bool avoided = game_deaths(&run.game) == deaths;
        for (int i = 0; i < SECONDS_BACK && !avoided; i++) {
            avoided = a_pause_avoids(&past[i], &run.game);
        }
        if (!avoided) {
            fail_msg("seed %d has a forced death at tick %d", seed, (int)run.game.tick);
        }
    }
    return game_deaths(&run.game);
}

TEST(with_enemies_it_seldom_dies_and_never_has_to) {
    for (int make_breaks = 1; make_breaks >= 0; make_breaks--) {
        int clean = 0;
        int deaths = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            int lost = study_deaths(seed, (AutopilotStyle){.make_breaks = make_breaks});
            clean += lost == 0;
            deaths += lost;
        }
        print_message("make-breaks %s: %d of %d seeds with no death; %d deaths, all avoidable\n",
                      make_breaks ? "on" : "off", clean, seeds, deaths);
        assert_true(clean * 100 >= seeds * (make_breaks ? 95 : 85));
    }
}

/* A step towards an awake enemy within a few steps, or no input. */
static Input towards_an_enemy(const Game *game) {
    Distances distances;
    distances_begin(&distances, game, game->scroll.top, game->scroll.top + VIEW_ROWS);
    for (int i = 0; i < game->enemy_count; i++) {
        Point cell = actor_nearest(&game->enemies[i].actor);
        if (game->enemies[i].phase == ENEMY_AWAKE) {
            distances_add_goals(&distances, cell.y, row_bit((int)cell.x));
        }
    }
    distances_search(&distances, 6);
    Point here = actor_target(&game->players[0].actor);
    for (Dir dir = 0; dir < DIR_COUNT; dir++) {
        if (distances_at(&distances, point_step(here, dir, 1)) < distances_at(&distances, here)) {
            return (Input)(1U << dir);
        }
    }
    return 0;
}

/* The tick at which the autopilot, going on from here, reaches a depth. */
static int64_t time_to(Run run, int64_t depth) {
    while (!game_ended(&run.game) && run.game.depth < depth) {
        step(&run);
    }
    return run.game.depth >= depth ? run.game.tick : INT32_MAX;
}

/* From many points of a sprint, a twin runs into the nearest enemy, or else waits for the ceiling.
 * It must be behind a screen further down. Any delay changes whom and what it meets after that, so
 * a twin that catches up by the finish is only counted. */
TEST(dying_on_purpose_is_never_faster) {
    enum { DISTANCE = 300 };
    int trials = 0;
    int caught_up = 0;
    int64_t least_loss = INT32_MAX;
    for (int seed = 1; seed <= seeds; seed++) {
        Run run;
        start(&run, PRESET_ARCADE, seed, 2 * DISTANCE, AUTOPILOT_BEST);
        int64_t finish = time_to(run, DISTANCE);
        for (; !game_ended(&run.game) && run.game.depth < DISTANCE - VIEW_ROWS; step(&run)) {
            bool has_enemy = run.game.tick % SECOND == 0 && towards_an_enemy(&run.game) != 0;
            if (!has_enemy && run.game.tick % (20 * SECOND) != 0) {
                continue;
            }
            Run twin = run;
            while (twin.game.status == STATUS_PLAYING) {
                step_with(&twin, towards_an_enemy(&twin.game));
            }
            int64_t mark = twin.game.depth + VIEW_ROWS;
            int64_t loss = time_to(twin, mark) - time_to(run, mark);
            least_loss = loss < least_loss ? loss : least_loss;
            caught_up += time_to(twin, DISTANCE) <= finish;
            trials++;
        }
    }
    print_message("%d deaths on purpose: the cheapest lost %d ticks; %d caught up later\n", trials,
                  (int)least_loss, caught_up);
    assert_true(trials > seeds);
    assert_true(least_loss > 0);
}

TEST(a_death_is_no_deeper_and_never_causes_the_next) {
    for (int seed = 1; seed <= 3 * seeds; seed++) {
        Run run;
        start(&run, (Preset)(seed % 3), seed, RULES_MAX_DISTANCE,
              (AutopilotStyle){.fallible = true});
        while (run.game.status == STATUS_PLAYING) {
            step(&run);
        }
        while (run.game.status == STATUS_DYING) {
            step(&run);
        }
        assert_true(run.game.players[0].actor.cell.y <= run.game.died_at.y);

        autopilot_start(&run.pilot, &run.game, 0, (AutopilotStyle){0});
        for (int tick = 0; tick < 3 * SECOND; tick++) {
            step(&run);
        }
        assert_int_equal(game_deaths(&run.game), 1);
    }
}

/* A digest of what the first rows bring, taken as each comes into view. */
static uint64_t stock_digest(int seed, AutopilotStyle style) {
    Run run;
    start(&run, PRESET_ARCADE, seed, 200, style);
    run.game.players[0].lives = 100;
    uint64_t digest = 0;
    while (run.game.stocked < 200) {
        int64_t row = run.game.stocked;
        step(&run);
        for (int i = 0; i < run.game.enemy_count; i++) {
            const Enemy *enemy = &run.game.enemies[i];
            digest += enemy->home == row ? enemy->random.state + (uint64_t)enemy->actor.cell.x : 0;
        }
        int balance = 0;
        for (int i = 0; i < run.game.pickup_count; i++) {
            Point cell = run.game.pickups[i].actor.cell;
            if (cell.y == row) {
                assert_true(board_is_floor(&run.game, cell));
                digest += random_mix((uint64_t)(row * 64 + cell.x));
                balance += 2 * (int)cell.x - (run.game.maze.columns - 1);
            }
        }
        assert_int_equal(balance, 0);
    }
    return digest;
}

TEST(enemies_and_pickups_do_not_depend_on_the_player) {
    for (int seed = 1; seed <= 5; seed++) {
        uint64_t digest = stock_digest(seed, AUTOPILOT_BEST);
        assert_int_equal(stock_digest(seed, (AutopilotStyle){true, true, true}), digest);
        assert_int_not_equal(stock_digest(seed + 1, AUTOPILOT_BEST), digest);
    }
}

TEST(the_autopilot_cannot_see_below_the_screen_or_into_an_enemys_mind) {
    Run run;
    start(&run, PRESET_ARCADE, 1, 300, AUTOPILOT_BEST);
    Autopilot twin = run.pilot;
    while (!game_ended(&run.game)) {
        Game masked = run.game;
        masked.rules.seed = masked.maze.spec.seed = 0;
        for (int64_t y = masked.scroll.top + VIEW_ROWS; y < masked.maze.count; y++) {
            masked.maze.ring[maze_slot(y)].walls = UINT64_MAX;
        }
        for (int i = 0; i < masked.enemy_count; i++) {
            masked.enemies[i].random.state = 0;
        }
        Input input = autopilot_input(&run.pilot, &run.game);
        assert_int_equal(autopilot_input(&twin, &masked), input);
        step_with(&run, input);
    }
}

TEST(the_cautious_autopilot_never_pushes) {
    Run run;
    start(&run, PRESET_ARCADE, 2, 300, (AutopilotStyle){.cautious = true});
    while (!game_ended(&run.game)) {
        step(&run);
        assert_false(run.game.pushing);
    }
    assert_int_equal(run.game.depth, 300);
}

TEST(mashed_keys_keep_any_rules_sound) {
    Random random = {1};
    for (int trial = 0; trial < 300; trial++) {
        Rules rules = preset_rules(PRESET_ARCADE);
        rules.seed = random_next(&random);
        rules.bits = (uint32_t)random_below(&random, 1 << BIT_COUNT);
        rules.width = 2 + random_below(&random, rules_bit(&rules, BIT_MIRROR) ? 13 : 27);
        rules.algo = (Algo)random_below(&random, ALGO_COUNT);
        rules.party = (Party)random_below(&random, PARTY_COUNT);
        rules.mode = MODE_PRACTICE;
        rules.distance = random_below(&random, 2000);
        rules.table.wall ^= (uint32_t)random_next(&random) & ~rules.table.random & -(trial & 1U);
        Game game;
        game_start(&game, &rules);
        Input inputs[MAX_PLAYERS] = {0};
        for (int tick = 0; tick < 4000; tick++) {
            int who = random_below(&random, 16);
            inputs[who & 1] = who < 2 ? (Input)random_next(&random) : inputs[who & 1];
            Events events;
            game_step(&game, inputs, &events);
            for (int i = 0; i < game.player_count; i++) {
                Player *player = &game.players[i];
                player->make_breaks = 1;
                assert_true(!player->alive || board_is_floor(&game, actor_target(&player->actor)));
            }
        }
    }
}

int main(int argc, char **argv) {
    seeds = argc > 1 ? (int)strtol(argv[1], NULL, 10) : seeds;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_enemies_and_no_make_breaks_it_never_loses_a_life),
        cmocka_unit_test(with_enemies_it_seldom_dies_and_never_has_to),
        cmocka_unit_test(dying_on_purpose_is_never_faster),
        cmocka_unit_test(a_death_is_no_deeper_and_never_causes_the_next),
        cmocka_unit_test(enemies_and_pickups_do_not_depend_on_the_player),
        cmocka_unit_test(the_autopilot_cannot_see_below_the_screen_or_into_an_enemys_mind),
        cmocka_unit_test(the_cautious_autopilot_never_pushes),
        cmocka_unit_test(mashed_keys_keep_any_rules_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
