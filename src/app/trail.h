/* The route that a run took, and a map of it. It keeps the deepest TRAIL_ROWS rows. */
#ifndef TOMBFALL_APP_TRAIL_H
#define TOMBFALL_APP_TRAIL_H

#include "sim/game.h"
#include "view/canvas.h"

enum { TRAIL_ROWS = 1024 };

typedef struct {
    Row walls;
    Row walked[MAX_PLAYERS];
    Row deaths;
} TrailRow;

typedef struct {
    int columns;
    int64_t count; /* rows that have been in view */
    TrailRow rows[TRAIL_ROWS];
} Trail;

void trail_begin(Trail *trail, const Game *game);

/* After each step. */
void trail_note(Trail *trail, const Game *game, const Events *events);

/* In strips side by side, as large as fits. */
void trail_draw(const Trail *trail, Canvas *canvas, Box box);

#endif
