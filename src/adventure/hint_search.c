#include "adventure/hint_search.h"

#include "analysis/queue.h"

#include <stdlib.h>
#include <string.h>

enum { BARRED = -1, START = UINT8_MAX };

typedef struct {
    const Rooms *rooms;
    HintGoal goal;
    HintMeans means;
    uint8_t *came; /* 1 + the direction in which each room was entered */
    /* One queue holds even costs and the other odd. An item is a room times 4, plus a direction. */
    Queue queues[2];
} Search;

/* Whether the way broke into this rock, which opens it to every room beside it. Rock that is
 * entered by a one-way door stays closed. */
static bool is_dug_out(const Search *search, int room) {
    if (!rooms_is_rock(search->rooms, room) || search->came[room] == START) {
        return false;
    }
    Door came = (Door)(search->came[room] - 1);
    int before = rooms_beside(search->rooms, room, door_opposite(came));
    return !rooms_has_door(search->rooms, before, came);
}

static int step_cost(const Search *search, int room, Door door, int next) {
    const Rooms *rooms = search->rooms;
    unsigned hazards = rooms->cells[next] & (unsigned)ROOM_HAZARDS;
    bool spending = search->means == HINT_SPENDING;
    bool dug = spending && !rooms_is_rock(rooms, next) && is_dug_out(search, room);
    if (!rooms_has_door(rooms, room, door) && !dug) {
        return spending && hazards == 0 ? 1 : BARRED;
    }
    if (hazards == 0) {
        return 0;
    }
    return spending || (search->means == HINT_DARING && hazards == ROOM_TRAP) ? 1 : BARRED;
}

static bool is_goal(const Search *search, int room) {
    switch (search->goal) {
    case HINT_TO_TOP:
        return rooms_is_gate(search->rooms, room, NORTH);
    case HINT_TO_BOTTOM:
        return rooms_beside(search->rooms, room, SOUTH) == ROOM_NONE;
    case HINT_TO_END:
        return rooms_is_end(search->rooms, room);
    default:
        return (search->rooms->cells[room] & ROOM_MAKE_BREAK) != 0;
    }
}

/* Returns the room in which it met the goal, or ROOM_NONE. */
static int spread(Search *search, int from, int *cost) {
    queue_push(&search->queues[0], (int64_t)from * DOOR_COUNT);
    for (*cost = 0; search->queues[*cost % 2].count > 0; ++*cost) {
        while (search->queues[*cost % 2].count > 0) {
            int item = (int)queue_pop(&search->queues[*cost % 2]);
            int room = item / DOOR_COUNT;
            if (search->came[room] != 0) {
                continue;
            }
            search->came[room] = (uint8_t)(room == from ? START : 1 + item % DOOR_COUNT);
            if (is_goal(search, room)) {
                return room;
            }
            for (Door door = 0; door < DOOR_COUNT; door++) {
                int next = rooms_beside(search->rooms, room, door);
                int step = next != ROOM_NONE && search->came[next] == 0
                               ? step_cost(search, room, door, next)
                               : BARRED;
                if (step != BARRED) {
                    queue_push(&search->queues[(*cost + step) % 2],
                               (int64_t)next * DOOR_COUNT + door);
                }
            }
        }
    }
    return ROOM_NONE;
}

int hint_search(const Rooms *rooms, int from, HintGoal goal, HintMeans means, uint8_t *way) {
    size_t count = (size_t)rooms_count(rooms);
    memset(way, 0, count);
    Search search = {.rooms = rooms, .goal = goal, .means = means, .came = calloc(count, 1)};
    int cost = 0;
    int found = search.came != NULL ? spread(&search, from, &cost) : ROOM_NONE;
    if (found != ROOM_NONE && (goal == HINT_TO_TOP || goal == HINT_TO_BOTTOM)) {
        way[found] = goal == HINT_TO_TOP ? 1 + NORTH : 1 + SOUTH;
    }
    for (int room = found; room != ROOM_NONE && room != from;) {
        uint8_t came = search.came[room];
        room = rooms_beside(rooms, room, door_opposite((Door)(came - 1)));
        way[room] = came;
    }
    queue_finish(&search.queues[0]);
    queue_finish(&search.queues[1]);
    free(search.came);
    return found != ROOM_NONE ? cost : -1;
}
