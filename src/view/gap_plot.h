/* A plot of the gap between two runs, row by row. Above its line the run is behind the rival. */
#ifndef TOMBFALL_VIEW_GAP_PLOT_H
#define TOMBFALL_VIEW_GAP_PLOT_H

#include "replay/comparison.h"
#include "view/canvas.h"

/* Fills the box, labels included, and marks up to COMPARISON_PLACES places by number. The runs must
 * share at least two rows. */
void gap_plot_draw(Canvas *canvas, Box whole, const Comparison *comparison, const LostTime *places,
                   int count);

#endif
