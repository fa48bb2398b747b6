/* The rules of the text adventure; docs/adventure.md tells them as a player sees them.
 *
 * A map with marks is played from its start room to an end room. Any other door table is entered at
 * the bottom, and a tile maze or a generated world at the top, as in the game. An endless world
 * keeps a window of rows around the player, so its memory is flat. In a generated world nobody is
 * entombed: a player who is walled in and has no make-break may still spend one where the hint
 * says. */
#ifndef TOMBFALL_ADVENTURE_ADVENTURE_H
#define TOMBFALL_ADVENTURE_ADVENTURE_H

#include "adventure/world.h"

enum { ADVENTURE_LIVES = 3, ADVENTURE_MAX_ROWS = 10000 };

typedef enum { ADVENTURE_ON, ADVENTURE_WON, ADVENTURE_LOST } AdventureStatus;

typedef struct {
    Rooms rooms;
    uint8_t *seen;
    int64_t top; /* rows that an endless world has dropped */
    bool generated;
    World world;
    Door inward; /* from the entrance towards the exit */
    int entrance;
    int room; /* ROOM_NONE outside the entrance */

    AdventureStatus status;
    int lives;
    int64_t make_breaks, treasure, moves, deepest;

    uint8_t *way;    /* the last hint's plan, as hint_search leaves it */
    bool way_spends; /* that plan uses make-breaks */
} Adventure;

/* These two fail only for lack of memory; call adventure_free even then. adventure_from_rooms takes
 * over the rooms, which must have marks or a gate to come in by. adventure_generate makes up to
 * ADVENTURE_MAX_ROWS rows, or WORLD_ENDLESS. */
bool adventure_from_rooms(Adventure *adventure, Rooms *rooms, Door inward);
bool adventure_generate(Adventure *adventure, const MazeSpec *spec, int64_t rows,
                        unsigned contents);
void adventure_free(Adventure *adventure);

static inline bool adventure_is_endless(const Adventure *adventure) {
    return adventure->generated && adventure->world.rows == WORLD_ENDLESS;
}

typedef enum { PASSAGE_WALL, PASSAGE_ROOM, PASSAGE_ENTRANCE, PASSAGE_EXIT } Passage;

/* What lies on that side of the player. For PASSAGE_ROOM it sets `*contents`, else clears it. */
Passage adventure_look(const Adventure *adventure, Door door, unsigned *contents);

/* Returns false for a wall. `*met` is the ROOM_ bits of what the player met there: a lion drives
 * them back, and the rest is sprung or taken. */
bool adventure_move(Adventure *adventure, Door door, unsigned *met);

typedef enum { ATTEMPT_GO, ATTEMPT_BREAK, ATTEMPT_MAKE } Attempt;

typedef enum {
    SPEND_DONE,
    SPEND_FREE, /* done for nothing, as the player was walled in with no make-break */
    SPEND_NONE_LEFT,
    SPEND_NO_TARGET,
    SPEND_OUTER_WALL,
} Spend;

/* ATTEMPT_BREAK opens a wall; ATTEMPT_MAKE walls in the hazards behind a door. A refusal costs
 * nothing.
 */
Spend adventure_spend(Adventure *adventure, Attempt attempt, Door door);

/* Gives the next thing to do. Returns false if no way out is left. */
bool adventure_hint(Adventure *adventure, Attempt *attempt, Door *door);

#endif
