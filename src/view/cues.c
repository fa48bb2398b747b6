#include "view/cues.h"

#include "view/enemy_look.h"

#include <math.h>

enum {
    EDGE_ROWS = 5,        /* the top edge is a danger from this near */
    EDGE_ALARM_ROWS = 3,  /* and sounds an alarm from this near */
    EDGE_SLOW_TICKS = 60, /* between alarms; half of it in the last half of the way */
    ENEMY_CELLS = 6,      /* an enemy is a danger from this near */
    EARSHOT_CELLS = 30,
    SWELL_ROWS = 12, /* a layer takes this many rows to come in */
};

/* The row from which each layer plays at its full level, under the Classic rules. */
static const int FULL_DEPTHS[LAYER_COUNT] = {
    [LAYER_DRUMS] = 24, [LAYER_FIGURE] = 66, [LAYER_TUNE] = 126};

/* 0 at `none`, 1 at `full`, and level beyond them. */
static float ramp(int64_t value, int64_t none, int64_t full) {
    return fminf(1, fmaxf(0, (float)(value - none) / (float)(full - none)));
}

static float pan_at(const Game *game, Point cell) {
    return 2 * ramp(cell.x, ROW_SIDE_WALL, game->maze.columns - 1 - ROW_SIDE_WALL) - 1;
}

static int64_t cells_from_players(const Game *game, Point cell) {
    int64_t least = EARSHOT_CELLS;
    for (int i = 0; i < game->player_count; i++) {
        int64_t cells = point_distance(game->players[i].actor.cell, cell);
        if (game->players[i].alive && cells < least) {
            least = cells;
        }
    }
    return least;
}

static Cue cue_of(Sound sound, float pan, float gain) {
    return (Cue){.sound = sound, .pan = pan, .gain = gain};
}

/* Treasure rings on one of four notes, which its row picks. All of them suit every piece. */
static Cue treasure_cue(Point cell, float pan) {
    static const float NOTES[] = {0, -2, 5, -5};
    return (Cue){SOUND_TREASURE, pan, 1, NOTES[(uint64_t)cell.y % 4]};
}

static Cue cue_for_event(const Game *game, const Event *event) {
    float pan = pan_at(game, event->cell);
    float nearness = ramp(cells_from_players(game, event->cell), EARSHOT_CELLS, ENEMY_CELLS);
    switch (event->type) {
    case EVENT_STEP:
        return cue_of((event->cell.x + event->cell.y) % 2 ? SOUND_STEP_RIGHT : SOUND_STEP_LEFT, pan,
                      1);
    case EVENT_BREAK:
        return cue_of(SOUND_BREAK, pan, 1);
    case EVENT_BUILD:
        return cue_of(SOUND_BUILD, pan, 1);
    case EVENT_REFUSED:
        return cue_of(SOUND_REFUSED, pan, 1);
    case EVENT_ENTOMB:
        return cue_of(SOUND_ENTOMB, pan, 1);
    case EVENT_TREASURE:
        return treasure_cue(event->cell, pan);
    case EVENT_SUPPLY:
        return cue_of(SOUND_SUPPLY, pan, 1);
    case EVENT_RISE:
        return cue_of(enemy_look((EnemyKind)event->kind)->rise_sound, pan, nearness);
    case EVENT_SINK:
        return cue_of(SOUND_SINK, pan, nearness);
    case EVENT_MULTIPLIER:
        return cue_of(event->kind > 0 ? SOUND_MULTIPLIER_UP : SOUND_MULTIPLIER_DOWN, 0, 1);
    case EVENT_SPLIT:
        return cue_of(SOUND_ZONE, 0, 1);
    case EVENT_DEATH:
        return cue_of(event->kind == CAUSE_CRUSHED ? SOUND_CRUSHED : SOUND_CAUGHT, pan, 1);
    case EVENT_RESPAWN:
        return cue_of(SOUND_RESPAWN, pan, 1);
    case EVENT_FINISH:
        return cue_of(SOUND_FINISH, 0, 1);
    case EVENT_GAME_OVER:
        return cue_of(SOUND_GAME_OVER, 0, 1);
    default:
        break;
    }
    return (Cue){.gain = 0};
}

/* Of two cues for one sound, keeps the louder, or else the first. */
static void add_cue(Cues *cues, Cue cue) {
    for (int i = 0; i < cues->count; i++) {
        if (cues->list[i].sound == cue.sound) {
            if (cue.gain > cues->list[i].gain) {
                cues->list[i] = cue;
            }
            return;
        }
    }
    if (cue.gain > 0) {
        cues->list[cues->count++] = cue;
    }
}

static void add_edge_alarm(Cues *cues, const Game *game, const Player *player) {
    const int64_t reach = (int64_t)EDGE_ALARM_ROWS * CELL_UNITS;
    int64_t room = game_headroom(game, player);
    int period = room < reach / 2 ? EDGE_SLOW_TICKS / 2 : EDGE_SLOW_TICKS;
    if (player->alive && room < reach && game->tick % period == 0) {
        add_cue(cues,
                cue_of(SOUND_EDGE, pan_at(game, player->actor.cell), ramp(room, 2 * reach, 0)));
    }
}

Cues cues_for_tick(const Game *game, const Events *events) {
    Cues cues = {0};
    for (int i = 0; i < events->count; i++) {
        add_cue(&cues, cue_for_event(game, &events->list[i]));
    }
    for (int i = 0; i < game->player_count && game->status == STATUS_PLAYING; i++) {
        add_edge_alarm(&cues, game, &game->players[i]);
    }
    return cues;
}

static float danger(const Game *game) {
    float worst = 0;
    for (int i = 0; i < game->player_count; i++) {
        if (game->players[i].alive) {
            int64_t room = game_headroom(game, &game->players[i]);
            worst = fmaxf(worst, ramp(room, (int64_t)EDGE_ROWS * CELL_UNITS, CELL_UNITS));
        }
    }
    for (int i = 0; i < game->enemy_count; i++) {
        if (game->enemies[i].phase != ENEMY_BURIED) {
            int64_t cells = cells_from_players(game, game->enemies[i].actor.cell);
            worst = fmaxf(worst, ramp(cells, ENEMY_CELLS, 2));
        }
    }
    return worst;
}

Mood cues_mood(const Game *game) {
    Mood mood = {PIECE_CRYPT, {[LAYER_AIR] = 1}};
    if (game->status == STATUS_PLAYING) {
        for (int i = 0; i < LAYER_COUNT; i++) {
            int full = FULL_DEPTHS[i];
            mood.levels[i] = ramp(game->depth, full - SWELL_ROWS, full);
        }
        mood.levels[LAYER_DANGER] = danger(game);
    }
    return mood;
}

Mood cues_menu_mood(void) {
    return (Mood){PIECE_UNCHANGED, {[LAYER_AIR] = 1, [LAYER_FIGURE] = 0.6F, [LAYER_TUNE] = 0.5F}};
}
