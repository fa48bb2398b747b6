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

static const char *const SOUND_NAMES[SOUND_COUNT] = {
    [SOUND_STEP_LEFT] = "step-left",
    [SOUND_STEP_RIGHT] = "step-right",
    [SOUND_BREAK] = "break",
    [SOUND_BUILD] = "build",
    [SOUND_REFUSED] = "refused",
    [SOUND_ENTOMB] = "entomb",
    [SOUND_TREASURE] = "treasure",
    [SOUND_SUPPLY] = "supply",
    [SOUND_ZOMBIE] = "zombie",
    [SOUND_WRAITH] = "wraith",
    [SOUND_HUNTER] = "hunter",
    [SOUND_SINK] = "sink",
    [SOUND_MULTIPLIER_UP] = "multiplier-up",
    [SOUND_MULTIPLIER_DOWN] = "multiplier-down",
    [SOUND_ZONE] = "zone",
    [SOUND_EDGE] = "edge",
    [SOUND_CAUGHT] = "caught",
    [SOUND_CRUSHED] = "crushed",
    [SOUND_RESPAWN] = "respawn",
    [SOUND_FINISH] = "finish",
    [SOUND_GAME_OVER] = "game-over",
    [SOUND_MENU_MOVE] = "menu-move",
    [SOUND_MENU_ACCEPT] = "menu-accept",
    [SOUND_MENU_BACK] = "menu-back",
    [SOUND_PAUSE] = "pause",
    [SOUND_COUNTDOWN] = "countdown",
    [SOUND_GO] = "go",
    [SOUND_RECORD] = "record",
};

static const struct {
    const char *name;
    int full_depth; /* the row from which it plays at its full level */
} LAYERS[LAYER_COUNT] = {
    [LAYER_CRYPT] = {"crypt", 0}, [LAYER_BASS] = {"bass", 0},   [LAYER_DRUMS] = {"drums", 24},
    [LAYER_HARP] = {"harp", 66},  [LAYER_REED] = {"reed", 126}, [LAYER_DANGER] = {"danger", 0},
};

const char *cues_sound_name(Sound sound) {
    return SOUND_NAMES[sound];
}

const char *cues_layer_name(Layer layer) {
    return LAYERS[layer].name;
}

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

static Cue cue_for_event(const Game *game, const Event *event) {
    float pan = pan_at(game, event->cell);
    float nearness = ramp(cells_from_players(game, event->cell), EARSHOT_CELLS, ENEMY_CELLS);
    switch (event->type) {
    case EVENT_STEP:
        return (Cue){(event->cell.x + event->cell.y) % 2 ? SOUND_STEP_RIGHT : SOUND_STEP_LEFT, pan,
                     1};
    case EVENT_BREAK:
        return (Cue){SOUND_BREAK, pan, 1};
    case EVENT_BUILD:
        return (Cue){SOUND_BUILD, pan, 1};
    case EVENT_REFUSED:
        return (Cue){SOUND_REFUSED, pan, 1};
    case EVENT_ENTOMB:
        return (Cue){SOUND_ENTOMB, pan, 1};
    case EVENT_TREASURE:
        return (Cue){SOUND_TREASURE, pan, 1};
    case EVENT_SUPPLY:
        return (Cue){SOUND_SUPPLY, pan, 1};
    case EVENT_RISE:
        return (Cue){enemy_look((EnemyKind)event->kind)->rise_sound, pan, nearness};
    case EVENT_SINK:
        return (Cue){SOUND_SINK, pan, nearness};
    case EVENT_MULTIPLIER:
        return (Cue){event->kind > 0 ? SOUND_MULTIPLIER_UP : SOUND_MULTIPLIER_DOWN, 0, 1};
    case EVENT_SPLIT:
        return (Cue){SOUND_ZONE, 0, 1};
    case EVENT_DEATH:
        return (Cue){event->kind == CAUSE_CRUSHED ? SOUND_CRUSHED : SOUND_CAUGHT, pan, 1};
    case EVENT_RESPAWN:
        return (Cue){SOUND_RESPAWN, pan, 1};
    case EVENT_FINISH:
        return (Cue){SOUND_FINISH, 0, 1};
    case EVENT_GAME_OVER:
        return (Cue){SOUND_GAME_OVER, 0, 1};
    case EVENT_TYPE_COUNT:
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
                (Cue){SOUND_EDGE, pan_at(game, player->actor.cell), ramp(room, 2 * reach, 0)});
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
    Mood mood = {.levels[LAYER_CRYPT] = 1};
    if (game->status == STATUS_PLAYING) {
        for (int i = 0; i < LAYER_COUNT; i++) {
            int full = LAYERS[i].full_depth;
            mood.levels[i] = ramp(game->depth, full - SWELL_ROWS, full);
        }
        mood.levels[LAYER_DANGER] = danger(game);
    }
    return mood;
}

Mood cues_menu_mood(void) {
    return (Mood){.levels = {[LAYER_CRYPT] = 1, [LAYER_HARP] = 0.6F, [LAYER_REED] = 0.5F}};
}
