#include "adventure/adventure.h"

#include "adventure/hint_search.h"
#include "analysis/survey.h"

#include <stdlib.h>
#include <string.h>

/* An endless world keeps WINDOW_ROWS rows. When the player enters the last third of them, it drops
 * the first third. */
enum { THIRD = 100, WINDOW_ROWS = 3 * THIRD };

static void enter(Adventure *adventure, int room, unsigned met);

static bool begin(Adventure *adventure) {
    size_t count = (size_t)rooms_count(&adventure->rooms);
    adventure->room = ROOM_NONE;
    adventure->lives = ADVENTURE_LIVES;
    adventure->seen = calloc(count, 1);
    adventure->way = calloc(count, 1);
    return adventure->rooms.cells != NULL && adventure->seen != NULL && adventure->way != NULL;
}

bool adventure_from_rooms(Adventure *adventure, Rooms *rooms, Door inward) {
    *adventure = (Adventure){.rooms = *rooms, .inward = inward};
    *rooms = (Rooms){0};
    Survey survey;
    if (!survey_run(&survey, &adventure->rooms)) {
        return false;
    }
    bool marked = marks_given(&adventure->rooms.marks);
    adventure->entrance = marked || inward == NORTH ? survey.entrance : survey.exit;
    survey_free(&survey);
    if (!begin(adventure)) {
        return false;
    }
    if (marked) {
        enter(adventure, adventure->entrance, 0);
    }
    return true;
}

/* Writes the rows from `first` on, and shuts every door in the top edge except the entrance. */
static void write_rows(Adventure *adventure, int first) {
    Rooms *rooms = &adventure->rooms;
    for (int y = first; y < rooms->rows; y++) {
        world_write_row(&adventure->world, rooms->cells + y * rooms->columns);
    }
    for (int x = 0; x < rooms->columns; x++) {
        rooms->cells[x] &= (uint8_t)(x == adventure->entrance ? UINT8_MAX : ~door_bit(NORTH));
    }
}

bool adventure_generate(Adventure *adventure, const MazeSpec *spec, int64_t rows,
                        unsigned contents) {
    *adventure = (Adventure){
        .generated = true, .inward = SOUTH, .make_breaks = (contents & ROOM_MAKE_BREAK) != 0};
    world_start(&adventure->world, spec, rows, contents);
    adventure->entrance = adventure->world.maze.start_x - ROW_SIDE_WALL;
    Rooms *rooms = &adventure->rooms;
    rooms->columns = world_columns(&adventure->world);
    rooms->rows = rows == WORLD_ENDLESS ? WINDOW_ROWS : (int)rows;
    rooms->cells = calloc((size_t)rooms_count(rooms), 1);
    if (!begin(adventure)) {
        return false;
    }
    write_rows(adventure, 0);
    return true;
}

void adventure_free(Adventure *adventure) {
    rooms_free(&adventure->rooms);
    free(adventure->seen);
    free(adventure->way);
    adventure->seen = adventure->way = NULL;
}

static void forget_way(Adventure *adventure) {
    memset(adventure->way, 0, (size_t)rooms_count(&adventure->rooms));
}

static void slide_window(Adventure *adventure) {
    size_t third = (size_t)THIRD * (size_t)adventure->rooms.columns;
    memmove(adventure->rooms.cells, adventure->rooms.cells + third, 2 * third);
    memmove(adventure->seen, adventure->seen + third, 2 * third);
    memset(adventure->seen + 2 * third, 0, third);
    adventure->top += THIRD;
    adventure->room -= (int)third;
    adventure->entrance = ROOM_NONE;
    write_rows(adventure, 2 * THIRD);
    forget_way(adventure);
}

static int room_through(const Adventure *adventure, Door door) {
    if (adventure->room == ROOM_NONE) {
        return door == adventure->inward ? adventure->entrance : ROOM_NONE;
    }
    return rooms_through(&adventure->rooms, adventure->room, door);
}

Passage adventure_look(const Adventure *adventure, Door door, unsigned *contents) {
    int next = room_through(adventure, door);
    *contents = next != ROOM_NONE ? adventure->rooms.cells[next] & ~(unsigned)ROOM_DOORS : 0;
    if (next != ROOM_NONE) {
        return PASSAGE_ROOM;
    }
    if (adventure->room == ROOM_NONE || door > SOUTH ||
        !rooms_is_gate(&adventure->rooms, adventure->room, door)) {
        return PASSAGE_WALL;
    }
    return door == adventure->inward ? PASSAGE_EXIT : PASSAGE_ENTRANCE;
}

static void enter(Adventure *adventure, int room, unsigned met) {
    adventure->room = room;
    adventure->seen[room] = true;
    adventure->rooms.cells[room] &= ROOM_DOORS;
    adventure->treasure += (met & ROOM_TREASURE) != 0;
    adventure->make_breaks += (met & ROOM_MAKE_BREAK) != 0;
    if (!adventure->generated && (met & ROOM_MAKE_BREAK) != 0) {
        forget_way(adventure);
    }
    int y = room / adventure->rooms.columns;
    if (adventure->top + y >= adventure->deepest) {
        adventure->deepest = adventure->top + y + 1;
    }
    if (rooms_is_end(&adventure->rooms, room)) {
        adventure->status = ADVENTURE_WON;
    }
    if (adventure_is_endless(adventure) && y >= 2 * THIRD) {
        slide_window(adventure);
    }
}

bool adventure_move(Adventure *adventure, Door door, unsigned *met) {
    Passage passage = adventure_look(adventure, door, met);
    if (passage == PASSAGE_WALL) {
        return false;
    }
    adventure->moves++;
    if (passage == PASSAGE_EXIT) {
        adventure->status = ADVENTURE_WON;
    } else if (passage == PASSAGE_ENTRANCE) {
        adventure->entrance = adventure->room;
        adventure->room = ROOM_NONE;
    } else if ((*met & ROOM_LION) != 0) {
        *met = ROOM_LION;
    } else {
        enter(adventure, room_through(adventure, door), *met);
    }
    if ((*met & ROOM_HAZARDS) != 0 && --adventure->lives == 0) {
        adventure->status = ADVENTURE_LOST;
    }
    return true;
}

static void open_wall(Rooms *rooms, int room, Door door) {
    rooms->cells[room] |= door_bit(door);
    rooms->cells[rooms_beside(rooms, room, door)] |= door_bit(door_opposite(door));
}

static void break_wall(Adventure *adventure, Door door) {
    Rooms *rooms = &adventure->rooms;
    int next = rooms_beside(rooms, adventure->room, door);
    bool was_rock = rooms_is_rock(rooms, next);
    open_wall(rooms, adventure->room, door);
    for (Door side = 0; was_rock && side < DOOR_COUNT; side++) {
        int beside = rooms_beside(rooms, next, side);
        if (beside != ROOM_NONE && !rooms_is_rock(rooms, beside)) {
            open_wall(rooms, next, side);
        } else if (beside == ROOM_NONE && side == SOUTH && adventure->generated) {
            rooms->cells[next] |= door_bit(SOUTH);
        }
    }
}

static bool is_hinted(Adventure *adventure, Attempt attempt, Door door) {
    Attempt hinted_attempt = ATTEMPT_GO;
    Door hinted_door = NORTH;
    return adventure_hint(adventure, &hinted_attempt, &hinted_door) && hinted_attempt == attempt &&
           hinted_door == door;
}

Spend adventure_spend(Adventure *adventure, Attempt attempt, Door door) {
    unsigned contents = 0;
    Passage passage = adventure_look(adventure, door, &contents);
    if (attempt == ATTEMPT_MAKE ? (contents & ROOM_HAZARDS) == 0 : passage != PASSAGE_WALL) {
        return SPEND_NO_TARGET;
    }
    if (attempt == ATTEMPT_BREAK &&
        (adventure->room == ROOM_NONE ||
         rooms_beside(&adventure->rooms, adventure->room, door) == ROOM_NONE)) {
        return SPEND_OUTER_WALL;
    }
    bool has_one = adventure->make_breaks > 0;
    bool hinted = adventure->generated && is_hinted(adventure, attempt, door);
    if (!has_one && !hinted) {
        return SPEND_NONE_LEFT;
    }
    adventure->make_breaks -= has_one;
    if (attempt == ATTEMPT_BREAK) {
        break_wall(adventure, door);
    } else {
        adventure->rooms.cells[room_through(adventure, door)] &= (uint8_t)~ROOM_HAZARDS;
    }
    if (!hinted) {
        forget_way(adventure);
    }
    return has_one ? SPEND_DONE : SPEND_FREE;
}

/* Plans a way out. It prefers one that does no harm, using the make-breaks that the player has or
 * can fetch. */
static bool plan(Adventure *adventure, int from) {
    const Rooms *rooms = &adventure->rooms;
    HintGoal out = marks_given(&rooms->marks)   ? HINT_TO_END
                   : adventure->inward == SOUTH ? HINT_TO_BOTTOM
                                                : HINT_TO_TOP;
    adventure->way_spends = false;
    if (hint_search(rooms, from, out, HINT_SAFE, adventure->way) == 0) {
        return true;
    }
    int cost = hint_search(rooms, from, out, HINT_SPENDING, adventure->way);
    if (cost < 0) {
        return false;
    }
    adventure->way_spends = adventure->generated || cost <= adventure->make_breaks;
    if (adventure->way_spends ||
        hint_search(rooms, from, HINT_TO_MAKE_BREAK, HINT_SAFE, adventure->way) == 0) {
        return true;
    }
    cost = hint_search(rooms, from, out, HINT_DARING, adventure->way);
    if (cost >= adventure->lives) {
        forget_way(adventure);
    }
    return cost >= 0 && cost < adventure->lives;
}

bool adventure_hint(Adventure *adventure, Attempt *attempt, Door *door) {
    int room = adventure->room;
    if (room != ROOM_NONE && adventure->way[room] == 0 && !plan(adventure, room)) {
        return false;
    }
    *door = room == ROOM_NONE ? adventure->inward : (Door)(adventure->way[room] - 1);
    unsigned contents = 0;
    Passage passage = adventure_look(adventure, *door, &contents);
    bool spends = room == ROOM_NONE ? adventure->make_breaks > 0 : adventure->way_spends;
    *attempt = passage == PASSAGE_WALL                    ? ATTEMPT_BREAK
               : spends && (contents & ROOM_HAZARDS) != 0 ? ATTEMPT_MAKE
                                                          : ATTEMPT_GO;
    return *attempt != ATTEMPT_GO || (contents & ROOM_LION) == 0;
}
