#include "sim/presets.h"
#include "support/unit.h"
#include "view/cues.h"

/* The player stands mid-view, and there are no enemies. */
static Game calm_game(void) {
    Game game;
    Rules rules = preset_rules(PRESET_ARCADE);
    game_start(&game, &rules);
    game.enemy_count = 0;
    return game;
}

static Cues cues_for(const Game *game, Event event) {
    return cues_for_tick(game, &(Events){1, {event}});
}

TEST(each_event_has_a_sound_of_its_own) {
    static const int KINDS[EVENT_TYPE_COUNT][3] = {
        [EVENT_RISE] = {ENEMY_ZOMBIE, ENEMY_WRAITH, ENEMY_HUNTER},
        [EVENT_MULTIPLIER] = {1, -1},
        [EVENT_DEATH] = {CAUSE_WRAITH, CAUSE_CRUSHED},
    };
    Game game = calm_game();
    bool used[SOUND_COUNT] = {0};
    for (int type = 0; type <= EVENT_GAME_OVER; type++) {
        for (int i = 0; i < 3 && (i == 0 || KINDS[type][i] != 0); i++) {
            Cues cues = cues_for(&game, (Event){.type = (EventType)type,
                                                .cell = game.players[0].actor.cell,
                                                .kind = KINDS[type][i]});
            assert_int_equal(cues.count, 1);
            assert_false(used[cues.list[0].sound]);
            used[cues.list[0].sound] = true;
        }
    }
}

TEST(a_mirrored_pair_sounds_once_on_the_side_that_acted) {
    Game game = calm_game();
    Events pair = {2,
                   {{.type = EVENT_BREAK, .cell = {17, 1}}, {.type = EVENT_BREAK, .cell = {2, 1}}}};
    Cues cues = cues_for_tick(&game, &pair);
    assert_int_equal(cues.count, 1);
    assert_float_equal(cues.list[0].pan, 1, 1e-6);
}

TEST(of_two_enemies_the_nearer_is_heard) {
    Game game = calm_game();
    Event far = {.type = EVENT_RISE, .cell = {2, 12}};
    Event near = {.type = EVENT_RISE, .cell = game.players[0].actor.cell};
    float faint = cues_for(&game, far).list[0].gain;
    assert_true(faint > 0 && faint < 0.8F);
    assert_float_equal(cues_for_tick(&game, &(Events){2, {far, near}}).list[0].gain, 1, 1e-6);
}

static int alarms_in_two_seconds(Game game, int rows_of_room) {
    game.scroll = scroll_at(&game.maze.spec.pace, game.players[0].actor.cell.y - rows_of_room);
    int alarms = 0;
    for (game.tick = 0; game.tick < (int64_t)2 * TICKS_PER_SECOND; game.tick++) {
        Cues cues = cues_for_tick(&game, &(Events){0});
        alarms += cues.count == 1 && cues.list[0].sound == SOUND_EDGE;
    }
    return alarms;
}

TEST(the_edge_alarm_quickens) {
    Game game = calm_game();
    assert_int_equal(alarms_in_two_seconds(game, 3), 0);
    assert_int_equal(alarms_in_two_seconds(game, 2), 4);
    assert_int_equal(alarms_in_two_seconds(game, 1), 8);
    game.status = STATUS_DYING;
    assert_int_equal(alarms_in_two_seconds(game, 1), 0);
}

static float fullness(const Game *game) {
    Mood mood = cues_mood(game);
    float sum = 0;
    for (int i = 0; i < LAYER_COUNT; i++) {
        sum += mood.levels[i];
    }
    return sum;
}

TEST(layers_join_with_depth_and_leave_at_a_death) {
    static const int64_t DEPTHS[] = {0, 30, 70, 130};
    Game game = calm_game();
    for (int i = 0; i < 4; i++) {
        game.depth = DEPTHS[i];
        assert_float_equal(fullness(&game), (2 + i), 1e-6);
    }
    game.status = STATUS_DYING;
    assert_float_equal(fullness(&game), 1, 1e-6);
}

TEST(danger_follows_the_edge_and_risen_enemies) {
    Game game = calm_game();
    Point player = game.players[0].actor.cell;
    game.enemy_count = 1;
    game.enemies[0] = (Enemy){.actor.cell = {player.x, player.y + 4}, .phase = ENEMY_BURIED};
    assert_float_equal(cues_mood(&game).levels[LAYER_DANGER], 0, 1e-6);
    game.enemies[0].phase = ENEMY_AWAKE;
    assert_float_equal(cues_mood(&game).levels[LAYER_DANGER], 0.5, 1e-6);
    game.scroll = scroll_at(&game.maze.spec.pace, player.y - 1);
    assert_float_equal(cues_mood(&game).levels[LAYER_DANGER], 1, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_event_has_a_sound_of_its_own),
        cmocka_unit_test(a_mirrored_pair_sounds_once_on_the_side_that_acted),
        cmocka_unit_test(of_two_enemies_the_nearer_is_heard),
        cmocka_unit_test(the_edge_alarm_quickens),
        cmocka_unit_test(layers_join_with_depth_and_leave_at_a_death),
        cmocka_unit_test(danger_follows_the_edge_and_risen_enemies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
