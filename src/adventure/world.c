#include "adventure/world.h"

#include "analysis/survey.h"
#include "base/random.h"

#include <stdlib.h>

void world_start(World *world, const MazeSpec *spec, int64_t rows, unsigned contents) {
    *world = (World){.rows = rows, .contents = contents};
    maze_start(&world->maze, spec);
}

/* Columns count along the whole row here. Beyond both ends, all is floor. */
static bool is_floor(World *world, int x, int64_t y) {
    return y < 0 || y >= world->rows || !row_has(maze_row(&world->maze, y)->walls, x);
}

static unsigned doors_at(World *world, int x, int64_t y) {
    if (!is_floor(world, x, y)) {
        return 0;
    }
    unsigned doors = (unsigned)is_floor(world, x, y - 1) << NORTH;
    doors |= (unsigned)is_floor(world, x, y + 1) << SOUTH;
    doors |= (unsigned)is_floor(world, x + 1, y) << EAST;
    return doors | (unsigned)is_floor(world, x - 1, y) << WEST;
}

static bool is_inner(const World *world, int64_t y) {
    return y > 0 && y < world->rows - 1;
}

/* What a dead end holds, and what stands in the passage before it. */
typedef struct {
    unsigned end, passage;
} Stock;

static Stock stock_at(World *world, int x, int64_t y) {
    static const Stock STOCKS[] = {
        {ROOM_TREASURE, 0},
        {ROOM_TREASURE, 0},
        {ROOM_TREASURE, ROOM_LION},
        {ROOM_TREASURE, ROOM_TRAP},
        {ROOM_MAKE_BREAK, 0},
        {ROOM_MAKE_BREAK, 0},
        {ROOM_TRAP, 0},
        {ROOM_LION, 0},
    };
    enum { STOCKED = sizeof STOCKS / sizeof *STOCKS, CHANCES = 12 };
    if (!is_inner(world, y) || row_count(doors_at(world, x, y)) != 1) {
        return (Stock){0};
    }
    Random random = {random_keyed(world->maze.spec.seed, RANDOM_ROOMS, y, x)};
    int pick = random_below(&random, CHANCES);
    return pick < STOCKED ? STOCKS[pick] : (Stock){0};
}

static unsigned contents_at(World *world, int x, int64_t y, unsigned doors) {
    if (row_count(doors) != 2 || !is_inner(world, y)) {
        return stock_at(world, x, y).end;
    }
    for (Door door = 0; door < DOOR_COUNT; door++) {
        int next_x = x + (door == EAST) - (door == WEST);
        int64_t next_y = y + (door == SOUTH) - (door == NORTH);
        unsigned hazard = row_has(doors, (int)door) ? stock_at(world, next_x, next_y).passage : 0;
        if (hazard != 0) {
            return hazard;
        }
    }
    return 0;
}

void world_write_row(World *world, uint8_t *cells) {
    int64_t y = world->next++;
    Row hazards = 0;
    for (int i = 0; i < world_columns(world); i++) {
        int x = i + ROW_SIDE_WALL;
        unsigned doors = doors_at(world, x, y);
        unsigned contents = world->contents & contents_at(world, x, y, doors);
        if (((world->hazards | hazards) >> (x - 1) & 7) != 0) {
            contents &= ~(unsigned)ROOM_HAZARDS;
        }
        hazards |= (contents & ROOM_HAZARDS) != 0 ? row_bit(x) : 0;
        cells[i] = (uint8_t)(doors | contents);
    }
    world->hazards = hazards;
}

bool world_as_table(const MazeSpec *spec, int rows, Rooms *rooms) {
    World world;
    world_start(&world, spec, rows, 0);
    *rooms = (Rooms){.columns = world_columns(&world), .rows = rows};
    rooms->cells = calloc((size_t)rooms_count(rooms), 1);
    if (rooms->cells == NULL) {
        return false;
    }
    for (int y = 0; y < rows; y++) {
        world_write_row(&world, rooms->cells + y * rooms->columns);
    }
    Survey survey;
    if (!survey_run(&survey, rooms)) {
        return false;
    }
    /* A last row of solid wall still gets an entrance, into a room with no other door. */
    int entrance = survey.entrance != ROOM_NONE ? survey.entrance % rooms->columns : 0;
    rooms_keep_gates(rooms, entrance, survey.exit);
    survey_free(&survey);
    return true;
}
