#include "view/upright.h"

#include "view/hud_strip.h"
#include "view/outline.h"

/* The strip is wider than the room beside the maze, so it is drawn there in pieces, one below
 * another. The page puts them side by side again. */
static void draw_pieces(Canvas *canvas, const Game *game, const HudInfo *hud, float room) {
    int count = room >= HUD_STRIP_WIDTH / 2.0F ? 2 : 5;
    float width = (float)HUD_STRIP_WIDTH / (float)count;
    for (int i = 0; i < count; i++) {
        Box piece = {0, (float)(i * HUD_STRIP_HEIGHT), width, HUD_STRIP_HEIGHT};
        canvas_clip(canvas, piece);
        hud_strip_draw(canvas, game, hud,
                       (Box){-width * (float)i, piece.y, HUD_STRIP_WIDTH, HUD_STRIP_HEIGHT});
        outline_add(canvas, (Part){.kind = PART_STRIP, .box = piece});
    }
    canvas_clip(canvas, CANVAS_BOX);
}

bool upright_draw(Canvas *canvas, const Game *game, const HudInfo *hud, Box maze) {
    outline_add(canvas, (Part){.kind = PART_MAZE, .box = maze});
    if (canvas->outline == NULL || !canvas->outline->upright) {
        return false;
    }
    if (hud != NULL) {
        draw_pieces(canvas, game, hud, maze.x);
    }
    return true;
}
