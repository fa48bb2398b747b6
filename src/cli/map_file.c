#include "cli/map_file.h"

#include "files/files.h"
#include "platform/assets.h"
#include "platform/snapshot.h"
#include "replay/code.h"
#include "store/record.h"
#include "view/atlas.h"
#include "view/map/map_drawing.h"

#include <SDL.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MARGIN = 12, STRIPS_ACROSS = 10, BAND_GAP = 12, RGB = 3 };

static const MapScale SCALE = {TILE, 60};

/* The title and the key come first. The strips follow, in bands of STRIPS_ACROSS. */
typedef struct {
    const SprintMap *map;
    char title[CATEGORY_TITLE_SIZE];
    char code[CODE_SIZE];
    Box key;
    int strips_top;
    int width, height;
} Poster;

static Poster lay_out(const SprintMap *map) {
    Poster poster = {.map = map};
    record_title(&(Category){map->rules, SEEDING_SET}, poster.title);
    code_write(&map->rules, poster.code);
    int strips = map_strip_count(map, SCALE);
    int width = SDL_min(strips, STRIPS_ACROSS) * map_strip_width(map, SCALE);
    int longest = (int)SDL_max(strlen(poster.title), strlen(poster.code));
    width = SDL_max(SDL_max(width, longest * PEN_LETTER_WIDTH), CANVAS_WIDTH / 2);
    poster.key = (Box){MARGIN, MARGIN + 2 * MAP_KEY_LINE, (float)width, 0};
    poster.strips_top = (int)poster.key.y + map_draw_key(map, NULL, poster.key) + BAND_GAP;
    int bands = (strips - 1) / STRIPS_ACROSS + 1;
    poster.width = width + 2 * MARGIN;
    poster.height = poster.strips_top + bands * (map_strip_height(map, SCALE) + BAND_GAP);
    return poster;
}

static void draw(const Poster *poster, const MapPen *pen) {
    const SprintMap *map = poster->map;
    if (pen->seen.y < (float)poster->strips_top) {
        pen->text(pen, MARGIN, MARGIN, ALIGN_LEFT, pen->theme->accent, poster->title);
        pen->text(pen, MARGIN, MARGIN + TEXT_LINE, ALIGN_LEFT, pen->theme->dim, poster->code);
        map_draw_key(map, pen, poster->key);
    }
    for (int strip = 0; strip < map_strip_count(map, SCALE); strip++) {
        int band = strip / STRIPS_ACROSS;
        int x = MARGIN + strip % STRIPS_ACROSS * map_strip_width(map, SCALE);
        int y = poster->strips_top + band * (map_strip_height(map, SCALE) + BAND_GAP);
        map_draw_strip(map, pen, SCALE, strip, (float)x, (float)y);
    }
}

/* The picture is larger than a canvas, so it is drawn one canvasful at a time. */
typedef struct {
    Canvas canvas;
    Color pixels[CANVAS_HEIGHT][CANVAS_WIDTH];
} Piece;

static bool paint(const Poster *poster, const Atlas *atlas, Piece *piece, uint8_t *rgb,
                  Problem *problem) {
    for (int top = 0; top < poster->height; top += CANVAS_HEIGHT) {
        for (int left = 0; left < poster->width; left += CANVAS_WIDTH) {
            canvas_begin(&piece->canvas, atlas, &VIEW_DEFAULTS);
            MapPen pen = map_pen_for_canvas(&piece->canvas, (float)left, (float)top);
            draw(poster, &pen);
            if (!snapshot_pixels(&piece->canvas, CANVAS_WIDTH, CANVAS_HEIGHT, piece->pixels[0],
                                 problem)) {
                return false;
            }
            for (int y = 0; y < SDL_min(CANVAS_HEIGHT, poster->height - top); y++) {
                uint8_t *line =
                    rgb + ((size_t)(top + y) * (size_t)poster->width + (size_t)left) * RGB;
                for (int x = 0; x < SDL_min(CANVAS_WIDTH, poster->width - left); x++) {
                    memcpy(line + x * RGB, &piece->pixels[y][x], RGB);
                }
            }
        }
    }
    return true;
}

static bool write_png(const Poster *poster, FILE *out, Problem *problem) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)poster->width,
                       .height = (png_uint_32)poster->height,
                       .format = PNG_FORMAT_RGB};
    Atlas *atlas = assets_load_atlas(problem);
    if (atlas == NULL) {
        return false;
    }
    Piece *piece = malloc(sizeof *piece);
    uint8_t *rgb = malloc((size_t)image.width * image.height * RGB);
    bool ok = piece != NULL && rgb != NULL ? paint(poster, atlas, piece, rgb, problem)
                                           : problem_set(problem, "out of memory");
    /* A stream that failed is reported when it is closed. */
    ok = ok && (png_image_write_to_stdio(&image, out, 0, rgb, 0, NULL) != 0 || ferror(out) != 0 ||
                problem_set(problem, "cannot make the PNG: %s", image.message));
    free(rgb);
    free(piece);
    atlas_free(atlas);
    return ok;
}

bool map_file_save(const SprintMap *map, const char *path, Problem *problem) {
    Poster poster = lay_out(map);
    Save save;
    if (!files_save_begin(&save, path, problem)) {
        return false;
    }
    const char *ending = strrchr(path, '.');
    if (ending != NULL && strcasecmp(ending, ".svg") == 0) {
        MapPen pen = map_pen_begin_svg(save.stream, poster.width, poster.height, poster.title);
        draw(&poster, &pen);
        map_pen_end_svg(&pen);
    } else if (!write_png(&poster, save.stream, problem)) {
        files_save_abandon(&save);
        return false;
    }
    return files_save_commit(&save, problem);
}
