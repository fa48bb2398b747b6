#include "analysis/survey.h"

#include "analysis/sets.h"

#include <stdlib.h>

/* The room on that side, if a door in either direction joins the two. */
static int joined_room(const Rooms *rooms, int room, Door door) {
    int next = rooms_beside(rooms, room, door);
    bool joined = next != ROOM_NONE && (rooms_has_door(rooms, room, door) ||
                                        rooms_has_door(rooms, next, door_opposite(door)));
    return joined ? next : ROOM_NONE;
}

static void join_rooms(Survey *survey, const Rooms *rooms, int *parents) {
    for (int room = 0; room < rooms_count(rooms); room++) {
        parents[room] = room;
        int neighbours = 0;
        for (Door door = 0; door < DOOR_COUNT; door++) {
            int next = joined_room(rooms, room, door);
            neighbours += next != ROOM_NONE;
            survey->one_way_doors += rooms_is_one_way(rooms, room, door);
            if (next != ROOM_NONE && next < room) {
                int a = sets_root(parents, room);
                int b = sets_root(parents, next);
                survey->figures.loops += a == b;
                parents[a > b ? a : b] = a > b ? b : a;
            }
        }
        bool inner = room >= rooms->columns && room < rooms_count(rooms) - rooms->columns;
        survey->figures.dead_ends += inner && neighbours == 1;
        if (neighbours == 0 && rooms_is_rock(rooms, room)) {
            survey->marks[room] = SURVEY_ROCK;
            survey->rock_rooms++;
        }
    }
}

/* A region's root is its first room, so it lies in the first row if any of the region does. */
static void count_regions(Survey *survey, const Rooms *rooms, int *parents, uint8_t *at_bottom) {
    for (int room = rooms_count(rooms) - 1; room >= 0; room--) {
        int root = sets_root(parents, room);
        if (survey->marks[room] == SURVEY_ROCK) {
            continue;
        }
        if (room >= rooms_count(rooms) - rooms->columns) {
            survey->figures.through_regions += root < rooms->columns && !at_bottom[root];
            at_bottom[root] = true;
        }
        survey->figures.sealed_cells += root >= rooms->columns && !at_bottom[root];
    }
}

/* Breadth first from every entrance; `back` is each room's door towards the nearest. */
static void spread(Survey *survey, const Rooms *rooms, int *queue, uint8_t *back) {
    int count = 0;
    for (int room = rooms_count(rooms) - rooms->columns; room < rooms_count(rooms); room++) {
        if (rooms_has_door(rooms, room, SOUTH)) {
            survey->marks[room] = SURVEY_REACHED;
            back[room] = SOUTH;
            queue[count++] = room;
        }
    }
    for (int head = 0; head < count; head++) {
        int room = queue[head];
        int rows = rooms->rows - room / rooms->columns;
        survey->figures.rows_reached += rows > survey->figures.rows_reached;
        if (!survey->figures.solvable && rooms_is_gate(rooms, room, NORTH)) {
            survey->figures.solvable = true;
            survey->exit = room;
        }
        for (Door door = 0; door < DOOR_COUNT; door++) {
            int next = rooms_through(rooms, room, door);
            if (next != ROOM_NONE && survey->marks[next] != SURVEY_REACHED) {
                survey->marks[next] = SURVEY_REACHED;
                back[next] = (uint8_t)door_opposite(door);
                queue[count++] = next;
            }
        }
    }
    survey->rooms_reached = count;
}

static void mark_way(Survey *survey, const Rooms *rooms, const uint8_t *back) {
    Door onward = NORTH;
    for (int room = survey->exit; room != ROOM_NONE; room = rooms_beside(rooms, room, back[room])) {
        survey->marks[room] |= door_bit(onward) | door_bit(back[room]);
        survey->entrance = room;
        survey->shortest_moves++;
        onward = door_opposite(back[room]);
    }
}

bool survey_run(Survey *survey, const Rooms *rooms) {
    size_t count = (size_t)rooms_count(rooms);
    *survey = (Survey){.shortest_moves = -1,
                       .entrance = rooms_find_gate(rooms, SOUTH),
                       .exit = rooms_find_gate(rooms, NORTH),
                       .marks = calloc(count, 1)};
    int *numbers = calloc(count, sizeof *numbers);
    uint8_t *bytes = calloc(count, 1);
    bool ok = survey->marks != NULL && numbers != NULL && bytes != NULL;
    if (ok) {
        join_rooms(survey, rooms, numbers);
        count_regions(survey, rooms, numbers, bytes);
        spread(survey, rooms, numbers, bytes);
        if (survey->figures.solvable) {
            mark_way(survey, rooms, bytes);
        }
        figures_conclude(&survey->figures);
    } else {
        survey_free(survey);
    }
    free(numbers);
    free(bytes);
    return ok;
}

void survey_free(Survey *survey) {
    free(survey->marks);
    survey->marks = NULL;
}
