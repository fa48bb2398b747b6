#include "analysis/puzzle_page.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

/* These are in millimetres. A4 is 210 wide and Letter 279 high, which leaves 12 all round. */
enum { PAGE_WIDTH = 186, PAGE_HEIGHT = 255, MAZE_TOP = 22, MAZE_HEIGHT = 216, WIDEST_PITCH = 8 };

/* The page shows one of each side wall's columns, and adds a row above the maze and one below. */
typedef struct {
    FILE *out;
    const Tiles *tiles;
    const Plane *route;
    int first_x, last_x, last_y; /* the outer walls; the top one is in row -1 */
    int entrance, exit;          /* columns */
    double pitch, left, top;     /* of the tiles on the page */
} Page;

static bool is_on_route(const Page *page, int x, int y) {
    if (y < 0 || y >= page->last_y) {
        return x == (y < 0 ? page->entrance : page->exit);
    }
    return plane_has(page->route, tiles_at(page->tiles, x, y));
}

static bool is_wall(const Page *page, int x, int y) {
    if (x < page->first_x || x > page->last_x || y < -1 || y > page->last_y) {
        return false;
    }
    return y < 0 || y == page->last_y ? !is_on_route(page, x, y)
                                      : !tiles_is_floor(page->tiles, x, y);
}

/* Whether the tile and the three to its right and below it are all wall. */
static bool is_block(const Page *page, int x, int y) {
    return is_wall(page, x, y) && is_wall(page, x + 1, y) && is_wall(page, x, y + 1) &&
           is_wall(page, x + 1, y + 1);
}

static void write_blocks(const Page *page, int y) {
    for (int x = page->first_x; x < page->last_x; x++) {
        if (is_block(page, x, y)) {
            fprintf(page->out, "M%d %dh1v1h-1z", x, y);
        }
    }
}

/* Lines inside a thick wall are left out. Walls that touch only at a corner are joined, since no
 * one can pass between them. A wall of one tile is a dot. */
static void write_walls(const Page *page, int y) {
    for (int x = page->first_x; x <= page->last_x; x++) {
        if (!is_wall(page, x, y)) {
            continue;
        }
        bool below = is_wall(page, x, y + 1);
        if (is_wall(page, x + 1, y) && !(is_block(page, x, y) && is_block(page, x, y - 1))) {
            fprintf(page->out, "M%d %dh1", x, y);
        }
        if (below && !(is_block(page, x, y) && is_block(page, x - 1, y))) {
            fprintf(page->out, "M%d %dv1", x, y);
        }
        bool alone = !below && !is_wall(page, x, y - 1);
        for (int side = -1; side <= 1; side += 2) {
            if (!below && !is_wall(page, x + side, y) && is_wall(page, x + side, y + 1)) {
                fprintf(page->out, "M%d %dl%d 1", x, y, side);
            }
            for (int down = -1; down <= 1; down++) {
                alone &= !is_wall(page, x + side, y + down);
            }
        }
        if (alone) {
            fprintf(page->out, "M%.2f %.2fh.1v.1h-.1z", x - 0.05, y - 0.05);
        }
    }
}

static void write_route(const Page *page, int y) {
    for (int x = page->first_x; x < page->last_x; x++) {
        if (is_on_route(page, x, y) && is_on_route(page, x + 1, y)) {
            fprintf(page->out, "M%d %dh1", x, y);
        }
        if (is_on_route(page, x, y) && y < page->last_y && is_on_route(page, x, y + 1)) {
            fprintf(page->out, "M%d %dv1", x, y);
        }
    }
}

/* One path holds the whole layer, so that no seams show between the rows of a thick wall. */
static void write_layer(const Page *page, const char *id, const char *paint, double line,
                        void (*write_row)(const Page *, int)) {
    fprintf(page->out, "<path id=\"%s\" %s stroke-width=\"%.3f\" d=\"", id, paint,
            line / page->pitch);
    for (int y = -1; y <= page->last_y; y++) {
        write_row(page, y);
        putc('\n', page->out);
    }
    fputs("\"/>\n", page->out);
}

/* An arrow that points down from `y`, with its label beside it. */
static void write_gate(const Page *page, const char *label, int column, double y) {
    double x = page->left + column * page->pitch;
    bool label_left = x > PAGE_WIDTH / 2.0;
    fprintf(page->out,
            "<path d=\"M%.2f %.2fv2.5h1.4l-2 3l-2 -3h1.4v-2.5z\"/>\n"
            "<text x=\"%.2f\" y=\"%.2f\" font-size=\"4\" text-anchor=\"%s\">%s</text>\n",
            x + 0.6, y, x + (label_left ? -3.5 : 3.5), y + 4, label_left ? "end" : "start", label);
}

static int route_column(const Tiles *tiles, const Plane *route, int64_t y) {
    int x = 0;
    while (!plane_has(route, tiles_at(tiles, x, y))) {
        x++;
    }
    return x;
}

void puzzle_page_write(FILE *out, const Tiles *tiles, const Plane *route, const char *code,
                       bool answer) {
    Page page = {.out = out,
                 .tiles = tiles,
                 .route = route,
                 .first_x = ROW_SIDE_WALL - 1,
                 .last_x = tiles->columns - ROW_SIDE_WALL,
                 .last_y = (int)tiles->rows,
                 .entrance = route_column(tiles, route, 0),
                 .exit = route_column(tiles, route, tiles->rows - 1)};
    int across = page.last_x - page.first_x;
    page.pitch =
        fmin(WIDEST_PITCH, fmin((PAGE_WIDTH - 2.0) / across, MAZE_HEIGHT / (page.last_y + 1.0)));
    page.left = (PAGE_WIDTH - across * page.pitch) / 2 - page.first_x * page.pitch;
    page.top = MAZE_TOP + page.pitch;
    const char *title = answer ? "Tombfall: the way through" : "Tombfall: find the way down";
    fprintf(out,
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%dmm\" height=\"%dmm\" viewBox=\"0 "
            "0 %d %d\" "
            "font-family=\"sans-serif\">\n<title>%s</title>\n<rect width=\"%d\" height=\"%d\" "
            "fill=\"#ffffff\"/>\n"
            "<text x=\"%d\" y=\"8\" font-size=\"7\" font-weight=\"bold\" "
            "text-anchor=\"middle\">%s</text>\n",
            PAGE_WIDTH, PAGE_HEIGHT, PAGE_WIDTH, PAGE_HEIGHT, title, PAGE_WIDTH, PAGE_HEIGHT,
            PAGE_WIDTH / 2, title);
    write_gate(&page, "Entrance", page.entrance, MAZE_TOP - 6.5);
    write_gate(&page, "Exit", page.exit, page.top + page.last_y * page.pitch + 1);
    fprintf(out,
            "<g transform=\"translate(%.3f %.3f) scale(%.4f)\" stroke-linecap=\"round\" "
            "stroke-linejoin=\"round\">\n",
            page.left, page.top, page.pitch);
    double line = fmin(0.6, page.pitch / 4);
    write_layer(&page, "blocks", "fill=\"#dddddd\"", 0, write_blocks);
    write_layer(&page, "walls", "fill=\"none\" stroke=\"#000000\"", line, write_walls);
    if (answer) {
        write_layer(&page, "route", "fill=\"none\" stroke=\"#ff0000\"", 2 * line, write_route);
    }
    fprintf(out,
            "</g>\n<text x=\"%d\" y=\"%d\" font-size=\"%.1f\" font-family=\"monospace\" "
            "text-anchor=\"middle\">%s</text>\n"
            "<text x=\"%d\" y=\"%d\" font-size=\"2.8\" text-anchor=\"middle\">These are the first "
            "%" PRId64 " rows of the maze with this code.</text>\n</svg>\n",
            PAGE_WIDTH / 2, PAGE_HEIGHT - 5, fmin(4.5, 1.6 * PAGE_WIDTH / (double)strlen(code)),
            code, PAGE_WIDTH / 2, PAGE_HEIGHT - 1, tiles->rows);
}
