#include "adventure/narration.h"

#include "analysis/drawing.h"

#include <inttypes.h>

enum { MAP_COLUMNS = 19, MAP_ROWS = 40 }; /* in rooms; it fits a terminal of 80 columns */

static void put_count(FILE *out, int64_t count, const char *one, const char *several) {
    fprintf(out, "%" PRId64 " %s", count, count == 1 ? one : several);
}

void narrate_opening(FILE *out, const Adventure *adventure) {
    if (adventure_is_endless(adventure)) {
        fputs("This tomb has no end. See how far south you can get.\n", out);
    } else {
        fputs("This tomb has ", out);
        put_count(out, adventure->rooms.rows, "row", "rows");
        const Marks *marks = &adventure->rooms.marks;
        if (marks_given(marks)) {
            fprintf(out, " of rooms. Find the way out, at row %d, column %d.\n",
                    marks->ends[0].y + 1, marks->ends[0].x + 1);
        } else {
            fputs(" of rooms. Find the way out, on its far side.\n", out);
        }
    }
    fputs("Type n, s, e or w to move, help for more, or x to quit.\n", out);
}

void narrate_help(FILE *out) {
    fputs("n, s, e, w: move. Whole words work, and several moves on a line: s s east, or 3s.\n"
          "run and a direction: follow a passage until there is a choice or a warning.\n"
          "break and a direction: spend a make-break to open a wall.\n"
          "make and a direction: spend a make-break to wall in a lion or a trap.\n"
          "look: the room again, and what you carry.\n"
          "map: draw what you have seen.\n"
          "hint: the next step on the way out.\n"
          "x: quit.\n"
          "A lion or a trap costs a life, and you are always warned from the room before.\n",
          out);
}

static void narrate_doors(FILE *out, const Adventure *adventure) {
    int count = 0;
    for (Door door = 0; door < DOOR_COUNT; door++) {
        unsigned contents = 0;
        Passage passage = adventure_look(adventure, door, &contents);
        if (passage == PASSAGE_WALL) {
            continue;
        }
        fprintf(out, "%s%s%s", count++ == 0 ? " Doors: " : ", ", DOOR_NAMES[door],
                passage == PASSAGE_EXIT       ? " (the exit)"
                : passage == PASSAGE_ENTRANCE ? " (the entrance)"
                : adventure->room != ROOM_NONE &&
                        rooms_is_one_way(&adventure->rooms, adventure->room, door)
                    ? " (one-way)"
                    : "");
    }
    fputs(count > 0 ? ".\n" : " There are no doors.\n", out);
}

void narrate_room(FILE *out, const Adventure *adventure) {
    if (adventure->room == ROOM_NONE) {
        fputs("You are outside the entrance.", out);
    } else {
        fprintf(out, "Row %" PRId64 ", column %d.",
                adventure->top + adventure->room / adventure->rooms.columns + 1,
                adventure->room % adventure->rooms.columns + 1);
    }
    narrate_doors(out, adventure);
    for (Door door = 0; door < DOOR_COUNT; door++) {
        unsigned contents = 0;
        adventure_look(adventure, door, &contents);
        const char *sign = (contents & ROOM_LION) != 0   ? "Warning: a lion growls"
                           : (contents & ROOM_TRAP) != 0 ? "Warning: a trap creaks"
                           : contents != 0               ? "Something glints"
                                                         : NULL;
        if (sign != NULL) {
            fprintf(out, "%s to the %s.\n", sign, DOOR_NAMES[door]);
        }
    }
}

void narrate_status(FILE *out, const Adventure *adventure) {
    fputs("You have ", out);
    put_count(out, adventure->lives, "life, ", "lives, ");
    put_count(out, adventure->make_breaks, "make-break and ", "make-breaks and ");
    put_count(out, adventure->treasure, "treasure.\n", "treasures.\n");
}

void narrate_meeting(FILE *out, const Adventure *adventure, unsigned met) {
    fputs((met & ROOM_LION) != 0 ? "The lion mauls you and drives you back. You lose a life.\n"
                                 : "",
          out);
    fputs((met & ROOM_TRAP) != 0 ? "The trap snaps shut on you. You lose a life.\n" : "", out);
    fputs((met & ROOM_TREASURE) != 0 ? "You pick up a treasure.\n" : "", out);
    fputs((met & ROOM_MAKE_BREAK) != 0 ? "You pick up a make-break.\n" : "", out);
    if (met != 0 && adventure->status == ADVENTURE_ON) {
        narrate_status(out, adventure);
    }
}

void narrate_spend(FILE *out, const Adventure *adventure, Attempt attempt, Door door, Spend spend) {
    const char *side = DOOR_NAMES[door];
    if (spend == SPEND_OUTER_WALL) {
        fputs("The outer wall never breaks.\n", out);
    } else if (spend == SPEND_NO_TARGET) {
        fprintf(out,
                attempt == ATTEMPT_BREAK ? "The way %s is open already.\n"
                                         : "There is no lion or trap to the %s to wall in.\n",
                side);
    } else if (spend == SPEND_NONE_LEFT) {
        fputs(adventure->generated
                  ? "You have no make-break. If you are walled in, hint will find a weak spot.\n"
                  : "You have no make-break.\n",
              out);
    } else {
        fputs(spend == SPEND_FREE ? "The stones here are loose, so you need no make-break.\n" : "",
              out);
        fprintf(out,
                attempt == ATTEMPT_BREAK ? "The wall to the %s crumbles.\n"
                                         : "You wall in the danger. The way %s is safe.\n",
                side);
        if (spend == SPEND_DONE) {
            narrate_status(out, adventure);
        }
        narrate_room(out, adventure);
    }
}

void narrate_hint(FILE *out, Adventure *adventure) {
    static const char *const ATTEMPTS[] = {
        [ATTEMPT_GO] = "go", [ATTEMPT_BREAK] = "break", [ATTEMPT_MAKE] = "make"};
    Attempt attempt = ATTEMPT_GO;
    Door door = NORTH;
    if (adventure_hint(adventure, &attempt, &door)) {
        fprintf(out, "Hint: %s %s.\n", ATTEMPTS[attempt], DOOR_NAMES[door]);
    } else {
        fputs("Hint: there is no way out from here.\n", out);
    }
}

/* Narrows the span from `*first` to `last` to at most `most`, around `centre`; returns its length.
 */
static int fit_span(int *first, int last, int centre, int most) {
    if (last - *first < most) {
        return last - *first + 1;
    }
    int wanted = centre - most / 2 < last - most + 1 ? centre - most / 2 : last - most + 1;
    *first = wanted > *first ? wanted : *first;
    return most;
}

/* The frame around the rooms that have been seen, and those behind their doors. */
static RoomFrame frame_seen(const Adventure *adventure, int centre) {
    const Rooms *rooms = &adventure->rooms;
    RoomFrame frame = {rooms->columns, rooms->rows, 0, 0};
    int right = 0;
    int bottom = 0;
    for (int room = 0; room < rooms_count(rooms); room++) {
        for (Door door = 0; adventure->seen[room] && door < DOOR_COUNT; door++) {
            int next = rooms_through(rooms, room, door);
            int x = (next != ROOM_NONE ? next : room) % rooms->columns;
            int y = (next != ROOM_NONE ? next : room) / rooms->columns;
            frame.left = x < frame.left ? x : frame.left;
            frame.top = y < frame.top ? y : frame.top;
            right = x > right ? x : right;
            bottom = y > bottom ? y : bottom;
        }
    }
    frame.columns = fit_span(&frame.left, right, centre % rooms->columns, MAP_COLUMNS);
    frame.rows = fit_span(&frame.top, bottom, centre / rooms->columns, MAP_ROWS);
    return frame;
}

void narrate_map(FILE *out, const Adventure *adventure) {
    int centre = adventure->room != ROOM_NONE ? adventure->room : adventure->entrance;
    if (!adventure->seen[centre]) {
        fputs("You have not seen any room yet.\n", out);
        return;
    }
    RoomFrame frame = frame_seen(adventure, centre);
    Drawing drawing;
    Problem problem;
    if (!drawing_of_seen_rooms(&drawing, &adventure->rooms, adventure->seen, frame, adventure->room,
                               &problem)) {
        fprintf(out, "There is no map: %s.\n", problem.text);
        return;
    }
    fprintf(out,
            "Map of rows %" PRId64 " to %" PRId64
            ", columns %d to %d. @ you, ? unexplored, L lion, T trap.\n",
            adventure->top + frame.top + 1, adventure->top + frame.top + frame.rows, frame.left + 1,
            frame.left + frame.columns);
    drawing_write_text(out, &drawing, false);
    drawing_free(&drawing);
}

void narrate_ending(FILE *out, const Adventure *adventure) {
    static const char *const ENDINGS[] = {[ADVENTURE_ON] = "You gave up after ",
                                          [ADVENTURE_WON] = "You escaped in ",
                                          [ADVENTURE_LOST] = "You died after "};
    if (adventure->status != ADVENTURE_LOST) {
        narrate_status(out, adventure);
    }
    if (adventure_is_endless(adventure)) {
        fprintf(out, "Your deepest row was %" PRId64 ".\n", adventure->deepest);
    }
    fputs(ENDINGS[adventure->status], out);
    put_count(out, adventure->moves, "move.\n", "moves.\n");
}
