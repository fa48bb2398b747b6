/* The 1982 generator: each cell follows from five neighbours, through a table of 32 entries.
 *
 *       c d e      the row above
 *     a b X
 *
 * After Aycock and Copplestone (arXiv 1811.02035); docs/mazes.md has the rule in full. */
#ifndef TOMBFALL_MAZE_ENTOMBED_H
#define TOMBFALL_MAZE_ENTOMBED_H

#include "maze/spec.h"

/* 111R00RR1111R000111R0000R01RR000 */
#define ENTOMBED_TABLE_1982                                                                        \
    { .wall = 0x04070f07U, .random = 0x190810c8U }

/* Bits of a row's `coins` that stand for the random neighbours beyond its two ends. */
enum { ENTOMBED_COIN_C = 62, ENTOMBED_COIN_E = 63 };

/* Returns the row under `above`, before fix-ups. A random entry at column x takes bit x of `coins`.
 * If `uses` is not NULL, it counts how often each entry is looked up. */
Cells entombed_row(const MazeSpec *spec, Cells above, uint64_t coins, uint32_t uses[TABLE_ENTRIES]);

/* Returns the same row, and the index of the entry that decided each of its cells. */
Cells entombed_entries(const MazeSpec *spec, Cells above, uint64_t coins, uint8_t *entries);

enum { ENTOMBED_HISTORY = 10 };

/* Applies the two fix-ups to a new row. `above[0]` is the row above it, `above[1]` the one above
 * that; rows before row 0 are all floor. */
Cells entombed_fix_up(Cells row, const Cells above[ENTOMBED_HISTORY], int width);

#endif
