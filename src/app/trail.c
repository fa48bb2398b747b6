#include "app/trail.h"

#include <inttypes.h>

enum { LABEL_HEIGHT = 10, STRIP_GAP = 4, LEAST_STRIP = 24, LARGEST_CELL = 7, ROWS_AHEAD = 4 };

static void mark(Trail *trail, Point cell, int player, bool death) {
    if (cell.y >= 0 && cell.y >= trail->count - TRAIL_ROWS && cell.y < trail->count) {
        TrailRow *row = &trail->rows[cell.y % TRAIL_ROWS];
        *(death ? &row->deaths : &row->walked[player]) |= row_bit((int)cell.x);
    }
}

static void extend(Trail *trail, const Game *game) {
    for (; trail->count <= game->depth + ROWS_AHEAD; trail->count++) {
        trail->rows[trail->count % TRAIL_ROWS] =
            (TrailRow){.walls = board_walls(game, trail->count)};
    }
}

void trail_begin(Trail *trail, const Game *game) {
    trail->columns = game->maze.columns;
    trail->count = 0;
    extend(trail, game);
    for (int i = 0; i < game->player_count; i++) {
        mark(trail, game->players[i].actor.cell, i, false);
    }
}

void trail_note(Trail *trail, const Game *game, const Events *events) {
    extend(trail, game);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->list[i];
        if (event->type == EVENT_STEP || event->type == EVENT_DEATH) {
            mark(trail, event->cell, event->player, event->type == EVENT_DEATH);
        }
    }
}

typedef struct {
    int cell;   /* pixels */
    int pitch;  /* from one strip to the next */
    int height; /* rows in a strip */
    int strips;
    int64_t first; /* the first row shown */
} MapLayout;

static MapLayout lay_out(const Trail *trail, Box box) {
    int64_t rows = trail->count < TRAIL_ROWS ? trail->count : TRAIL_ROWS;
    for (MapLayout map = {.cell = LARGEST_CELL};; map.cell--) {
        int width = (trail->columns - 2) * map.cell;
        map.pitch = (width > LEAST_STRIP ? width : LEAST_STRIP) + STRIP_GAP;
        map.height = ((int)box.h - LABEL_HEIGHT) / map.cell;
        int room = ((int)box.w + STRIP_GAP) / map.pitch * map.height;
        if (rows <= room || map.cell == 1) {
            rows = rows < room ? rows : room;
            map.strips = (int)((rows + map.height - 1) / map.height);
            map.first = trail->count - rows;
            return map;
        }
    }
}

static void draw_deaths(Canvas *canvas, Row cells, Box first) {
    for (; cells != 0; cells &= cells - 1) {
        float x = first.x + ((float)row_first(cells) + 0.5F) * first.w - 4;
        float y = first.y + first.h / 2 - 4;
        canvas_rect(canvas, (Box){x - 1, y - 1, 10, 10}, canvas->theme->background);
        canvas_sprite(canvas, SPRITE_ICONS, ICON_SKULL, x, y, canvas->theme->bad);
    }
}

void trail_draw(const Trail *trail, Canvas *canvas, Box box) {
    const Theme *theme = canvas->theme;
    MapLayout map = lay_out(trail, box);
    Color wall = color_mix(theme->wall, theme->floor, 0.35F);
    float cell = (float)map.cell;
    int left = (int)box.x + ((int)box.w - map.strips * map.pitch + STRIP_GAP) / 2;
    Row shown = row_span(trail->columns - 1) & ~row_bit(0); /* one side wall of each two */
    for (int pass = 0; pass < 2; pass++) {                  /* skulls lie over later rows */
        for (int64_t y = map.first; y < trail->count; y++) {
            const TrailRow *row = &trail->rows[y % TRAIL_ROWS];
            int line = (int)(y - map.first) % map.height;
            int strip = (int)(y - map.first) / map.height;
            float x = (float)(left + strip * map.pitch);
            Box first = {x - cell, box.y + (float)(LABEL_HEIGHT + line * map.cell), cell, cell};
            if (pass == 1) {
                draw_deaths(canvas, row->deaths, first);
                continue;
            }
            if (line == 0) {
                TextStyle style = {theme->dim, FONT_SMALL, .max_width = (float)map.pitch - 2};
                canvas_textf(canvas, x, box.y, style, "%" PRId64, y);
            }
            canvas_cells(canvas, shown, first, 0, theme->floor);
            /* At one pixel a cell, the walls would only hide the route. */
            canvas_cells(canvas, map.cell > 1 ? row->walls & shown : 0, first, 0, wall);
            canvas_cells(canvas, row->walked[1], first, 0, theme->players[1]);
            canvas_cells(canvas, row->walked[0], first, 0, theme->players[0]);
        }
    }
}
