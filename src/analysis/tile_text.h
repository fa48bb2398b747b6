/* Reads a tile maze as people keep it; docs/analyze.md lists the forms.
 *
 * The form is judged from a sample, the start of the text. The rows then come in pieces, so a long
 * maze is never in memory as text. */
#ifndef TOMBFALL_ANALYSIS_TILE_TEXT_H
#define TOMBFALL_ANALYSIS_TILE_TEXT_H

#include "analysis/lines.h"
#include "analysis/tiles.h"
#include "base/problem.h"

typedef struct {
    Tiles tiles;
    const char *note; /* a guess that the person should know of, or NULL */

    bool digits;    /* it is written in 1 and 0, not in # and dots */
    bool blank;     /* floor is left blank, so a short row ends in floor */
    bool fields;    /* blank floor is an empty field between commas */
    bool open_left; /* a row starts with blank floor, so an empty line may be a row */
    bool doubled;   /* each tile is two characters wide */
    int width;      /* cells in a row's text */
    /* If floor is blank and no row was trimmed, the cells in every row, blanks included. */
    int padded_width;
    int64_t pending; /* empty lines since the last row */
    uint8_t *cells;  /* the row being read */
} TileReader;

/* Call tile_text_end afterwards, even if this fails. The sample is not read as rows. */
bool tile_text_begin(TileReader *reader, Lines sample, Problem *problem);

/* Reads whole lines, and leaves `text` at their end. */
bool tile_text_feed(TileReader *reader, Lines *text, Problem *problem);

/* For when every row has been read: leaves the maze with both a start and an end, or with neither.
 * Returns a note for the person, or NULL. */
const char *tile_text_settle_marks(Tiles *tiles);

/* Frees all but `tiles`, which the caller frees. */
void tile_text_end(TileReader *reader);

#endif
