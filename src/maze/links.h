/* Which floor cells of the newest row are joined to each other, through all the rows above.
 *
 * That is all that the past of a maze can mean to its future connectivity, so it is carried from
 * row to row in constant memory. */
#ifndef TOMBFALL_MAZE_LINKS_H
#define TOMBFALL_MAZE_LINKS_H

#include "maze/row.h"

typedef struct {
    int count;
    Cells sets[ROW_MAX_COLUMNS / 2]; /* disjoint masks that together are the row's floor */
} Links;

/* Moves on to the next row, whose floor cells are `floor`. Start from a zeroed Links. Returns the
 * cells of the new row that are joined to any cell of `marked` in the old one. */
Cells links_advance(Links *links, Cells floor, Cells marked);

/* Returns all the cells of the sets that hold a cell of `cells`. */
Cells links_joined(const Links *links, Cells cells);

#endif
