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

static bool is_marked(const Rooms *rooms, int room) {
    return marks_given(&rooms->marks) &&
           (room == rooms_at(rooms, rooms->marks.start) || rooms_is_end(rooms, room));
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
        bool marked = is_marked(rooms, room);
        survey->figures.dead_ends +=
            (marks_given(&rooms->marks) ? !marked : inner) && neighbours == 1;
        if (neighbours == 0 && rooms_is_rock(rooms, room) && !marked) {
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

static void count_marked_regions(Survey *survey, const Rooms *rooms, int *parents,
                                 uint8_t *has_mark) {
    const Marks *marks = &rooms->marks;
    for (int i = 0; i < marks->end_count; i++) {
        has_mark[sets_root(parents, rooms_at(rooms, marks->ends[i]))] = true;
    }
    int start = sets_root(parents, rooms_at(rooms, marks->start));
    survey->figures.through_regions = has_mark[start];
    has_mark[start] = true;
    for (int room = 0; room < rooms_count(rooms); room++) {
        survey->figures.sealed_cells +=
            survey->marks[room] != SURVEY_ROCK && !has_mark[sets_root(parents, room)];
    }
}

/* Searches breadth first from every entrance. `back` gets each room's door towards the nearest. */
static void spread(Survey *survey, const Rooms *rooms, int *queue, uint8_t *back) {
    bool marked = marks_given(&rooms->marks);
    int first = marked ? survey->entrance : rooms_count(rooms) - rooms->columns;
    int count = 0;
    for (int room = first; room < first + (marked ? 1 : rooms->columns); room++) {
        if (marked || rooms_has_door(rooms, room, SOUTH)) {
            survey->marks[room] = SURVEY_REACHED;
            back[room] = marked ? DOOR_COUNT : SOUTH;
            queue[count++] = room;
        }
    }
    int top = rooms->rows;
    int bottom = 0;
    for (int head = 0; head < count; head++) {
        int room = queue[head];
        int y = room / rooms->columns;
        top = y < top ? y : top;
        bottom = y > bottom ? y : bottom;
        survey->figures.rows_reached = bottom - top + 1;
        if (!survey->figures.solvable &&
            (marked ? rooms_is_end(rooms, room) : rooms_is_gate(rooms, room, NORTH))) {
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
    uint8_t onward = marks_given(&rooms->marks) ? 0 : door_bit(NORTH);
    for (int room = survey->exit; room != ROOM_NONE;) {
        Door door = (Door)back[room];
        survey->marks[room] |= onward | (door_bit(door) & ROOM_DOORS);
        survey->entrance = room;
        survey->shortest_moves++;
        onward = door_bit(door_opposite(door));
        room = door != DOOR_COUNT ? rooms_beside(rooms, room, door) : ROOM_NONE;
    }
}

bool survey_run(Survey *survey, const Rooms *rooms) {
    size_t count = (size_t)rooms_count(rooms);
    const Marks *given = marks_given(&rooms->marks) ? &rooms->marks : NULL;
    *survey = (Survey){
        .shortest_moves = -1,
        .entrance = given != NULL ? rooms_at(rooms, given->start) : rooms_find_gate(rooms, SOUTH),
        .exit = given != NULL ? rooms_at(rooms, given->ends[0]) : rooms_find_gate(rooms, NORTH),
        .marks = calloc(count, 1)};
    int *numbers = calloc(count, sizeof *numbers);
    uint8_t *bytes = calloc(count, 1);
    bool ok = survey->marks != NULL && numbers != NULL && bytes != NULL;
    if (ok) {
        join_rooms(survey, rooms, numbers);
        (given != NULL ? count_marked_regions : count_regions)(survey, rooms, numbers, bytes);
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
