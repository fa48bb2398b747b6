/* Reads the twists that the maze has laid, cell by cell. */
#include "sim/descent.h"

const char *const HAZARD_NAMES[HAZARD_NONE] = {
    "current-up", "current-down", "current-left", "current-right", "vent", "cold-vent", "ice"};

static const MazeRow *row_at(const Game *game, int64_t y) {
    static const MazeRow ROCK = {.walls = UINT64_MAX};
    bool kept = y >= maze_oldest(&game->maze) && y < game->maze.count;
    return kept ? &game->maze.ring[maze_slot(y)] : &ROCK;
}

Row hazards_in_row(const Game *game, int64_t y) {
    Cells cells = row_at(game, y)->twist.cells;
    return cells == 0 ? 0 : row_place(cells, game->maze.spec.width, game->maze.spec.mirror);
}

Row hazards_of_twist(const Game *game, int64_t y, Twist twist) {
    return row_at(game, y)->twist.twist == twist ? hazards_in_row(game, y) : 0;
}

Hazard hazards_at(const Game *game, Point cell) {
    const MazeRow *row = row_at(game, cell.y);
    if (row->twist.cells == 0 || !board_is_inside(game, cell.x)) {
        return HAZARD_NONE;
    }
    int x = (int)cell.x;
    int twin = (int)board_mirror(game, cell).x;
    if (!row_has(row->twist.cells, (x < twin ? x : twin) - ROW_SIDE_WALL)) {
        return HAZARD_NONE;
    }
    if (row->twist.twist == TWIST_VENTS) {
        return row->twist.gentle ? HAZARD_COLD_VENT : HAZARD_VENT;
    }
    if (row->twist.twist == TWIST_ICE) {
        return HAZARD_ICE;
    }
    if (row_has(row->walls, x - 1) && row_has(row->walls, x + 1)) {
        return row->twist.flows_up ? HAZARD_CURRENT_UP : HAZARD_CURRENT_DOWN;
    }
    return row->twist.flows_left == (x <= twin) ? HAZARD_CURRENT_LEFT : HAZARD_CURRENT_RIGHT;
}

int hazards_step_ticks(const Game *game, Point from, Dir dir) {
    const TwistTuning *tuning = &game->tuning.descent.twists;
    Hazard hazard = hazards_at(game, point_step(from, dir, 1));
    if (hazard == HAZARD_ICE || hazards_at(game, from) == HAZARD_ICE) {
        return tuning->ice_ticks;
    }
    return hazard == (Hazard)dir                 ? tuning->with_ticks
           : hazard == (Hazard)dir_opposite(dir) ? tuning->against_ticks
                                                 : game->tuning.step_ticks;
}

Dir hazards_slide(const Game *game, Point cell, Dir came) {
    if (hazards_at(game, cell) != HAZARD_ICE) {
        return DIR_NONE;
    }
    /* The ice follows the corridor as it was generated, so a hole dug beside it changes nothing.
     * Someone who comes in by such a hole has two ways on, and takes the first of these. */
    static const Dir ORDER[DIR_COUNT] = {DIR_DOWN, DIR_LEFT, DIR_RIGHT, DIR_UP};
    for (int i = 0; i < DIR_COUNT; i++) {
        Point next = point_step(cell, ORDER[i], 1);
        if (ORDER[i] != dir_opposite(came) && !row_has(row_at(game, next.y)->walls, (int)next.x)) {
            return board_is_floor(game, next) ? ORDER[i] : DIR_NONE;
        }
    }
    return DIR_NONE;
}

VentBeat hazards_vent_beat(const Game *game, int64_t y, int64_t tick) {
    const TwistTuning *tuning = &game->tuning.descent.twists;
    /* Odd and even rows fire by turns. */
    int at = (int)((tick + y % 2 * tuning->vent_period / 2) % tuning->vent_period);
    int warns = tuning->vent_period - tuning->warning_ticks;
    if (at < tuning->fire_ticks) {
        return (VentBeat){VENT_FIRING, at, tuning->fire_ticks - at};
    }
    return at < warns ? (VentBeat){VENT_IDLE, at - tuning->fire_ticks, warns - at}
                      : (VentBeat){VENT_WARNING, at - warns, tuning->vent_period - at};
}
