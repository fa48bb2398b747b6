/* The rows that the Lab shows, with their marks and figures: a sample of a maze, or a witness. */
#ifndef TOMBFALL_APP_LAB_PREVIEW_H
#define TOMBFALL_APP_LAB_PREVIEW_H

#include "analysis/analysis.h"
#include "proof/prover.h"

enum { PREVIEW_ROWS = 1000 };

typedef struct {
    Row walls;
    Row route;
    Row dead_ends;
    Row faults; /* in a witness, the tiles that show it */
    RowOutcome outcome;
    bool blocks; /* there is no way into this row from the start, or from the last block */
} PreviewRow;

typedef struct {
    int columns;
    int count; /* 0 if there is nothing to show */
    PreviewRow rows[PREVIEW_ROWS];

    Figures figures;
    int64_t difficulty; /* -1 if the maze blocks */
    int route_tiles;
    int blocks;
    int first_block;
    int outcomes[ROW_OUTCOME_COUNT];
    uint32_t uses[TABLE_ENTRIES]; /* by the first draw of each row */
} Preview;

/* Where the maze blocks, the route starts again from the next floor, as after a make-break. */
void preview_sample(Preview *preview, const MazeSpec *spec);

/* Empty if the property has not failed, or its witness is longer than PREVIEW_ROWS. */
void preview_witness(Preview *preview, const Prover *prover, Property property);

#endif
