#include "view/atlas.h"

#include <SDL_ttf.h>
#include <assert.h>
#include <png.h>
#include <stdlib.h>

enum { SPACE_WIDTH = 3 };

static Box reserve(Atlas *atlas, int width, int height) {
    if (atlas->row_x + width > ATLAS_SIZE) {
        atlas->row_y += atlas->row_height;
        atlas->row_x = atlas->row_height = 0;
    }
    assert(atlas->row_y + height <= ATLAS_SIZE);
    Box box = {(float)atlas->row_x, (float)atlas->row_y, (float)width, (float)height};
    atlas->row_x += width;
    atlas->row_height = SDL_max(atlas->row_height, height);
    return box;
}

Atlas *atlas_create(Problem *problem) {
    Atlas *atlas = calloc(1, sizeof *atlas);
    if (!atlas) {
        problem_write(problem, "out of memory");
        return NULL;
    }
    /* The sheets are packed in rows, tallest first, so that little height is wasted. */
    for (int height = ATLAS_SIZE; height > 0; height--) {
        for (int i = 0; i < SPRITE_COUNT; i++) {
            if (SHEETS[i].height * SHEETS[i].down == height) {
                atlas->sheets[i] = reserve(atlas, SHEETS[i].width * SHEETS[i].across, height);
            }
        }
    }
    reserve(atlas, ATLAS_SIZE, 0);
    assert(atlas->row_y + (ATLAS_LETTERS * TEXT_HEIGHT / ATLAS_SIZE + 1) * TEXT_HEIGHT <=
           ATLAS_SIZE);
    return atlas;
}

void atlas_free(Atlas *atlas) {
    free(atlas);
}

static Color *pixel_in(Atlas *atlas, Box box, int x, int y) {
    return &atlas->pixels[(int)box.y + y][(int)box.x + x];
}

static Frame measure_frame(Atlas *atlas, Box box) {
    SDL_Rect ink = {0};
    bool opaque = true;
    for (int y = 0; y < (int)box.h; y++) {
        for (int x = 0; x < (int)box.w; x++) {
            uint8_t alpha = pixel_in(atlas, box, x, y)->a;
            opaque &= alpha == 255;
            if (alpha > 0) {
                SDL_UnionRect(&ink, &(SDL_Rect){x, y, 1, 1}, &ink);
            }
        }
    }
    return (Frame){
        box, {box.x + (float)ink.x, box.y + (float)ink.y, (float)ink.w, (float)ink.h}, opaque};
}

static void measure_sheet(Atlas *atlas, Sprite sprite) {
    const SpriteSheet *sheet = &SHEETS[sprite];
    for (int i = 0; i < sheet->across * sheet->down; i++) {
        int x = i % sheet->across * sheet->width;
        int y = i / sheet->across * sheet->height;
        atlas->frames[sprite][i] = measure_frame(
            atlas, (Box){atlas->sheets[sprite].x + (float)x, atlas->sheets[sprite].y + (float)y,
                         (float)sheet->width, (float)sheet->height});
    }
}

/* A small letter is as wide as its drawn pixels, plus one clear column. */
static void measure_small_letters(Atlas *atlas) {
    for (int letter = ' '; letter < ATLAS_SMALL_LETTERS; letter++) {
        const Frame *frame = atlas_frame(atlas, SPRITE_LETTERS, letter - ' ');
        Box box = frame->box;
        box.w =
            letter == ' ' ? SPACE_WIDTH : SDL_min(box.w, frame->ink.x + frame->ink.w + 1 - box.x);
        atlas->small[letter] = box;
    }
}

bool atlas_add_sheet(Atlas *atlas, Sprite sprite, const void *bytes, size_t size,
                     Problem *problem) {
    const SpriteSheet *sheet = &SHEETS[sprite];
    int width = sheet->width * sheet->across;
    int height = sheet->height * sheet->down;
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size)) {
        return problem_set(problem, "not a PNG picture (%s)", image.message);
    }
    if (image.width != (png_uint_32)width || image.height != (png_uint_32)height) {
        png_image_free(&image);
        return problem_set(problem, "the picture is %ux%u, but must be %dx%d", image.width,
                           image.height, width, height);
    }
    Box box = atlas->sheets[sprite];
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* Editors save 16-bit files as sRGB. */
    if (!png_image_finish_read(&image, NULL, pixel_in(atlas, box, 0, 0), sizeof atlas->pixels[0],
                               NULL)) {
        return problem_set(problem, "a damaged PNG picture (%s)", image.message);
    }
    measure_sheet(atlas, sprite);
    if (sprite == SPRITE_LETTERS) {
        measure_small_letters(atlas);
    }
    return true;
}

static void add_letter(Atlas *atlas, TTF_Font *font, Uint16 letter) {
    SDL_Surface *drawn = TTF_RenderGlyph_Solid(font, letter, (SDL_Color){255, 255, 255, 255});
    if (!drawn) {
        return;
    }
    Box box = atlas->big[letter] = reserve(atlas, TEXT_HEIGHT, TEXT_HEIGHT);
    int top = SDL_max(0, drawn->h - TEXT_HEIGHT); /* an accent may stand above the cell */
    for (int y = top; y < drawn->h; y++) {
        const Uint8 *row = (const Uint8 *)drawn->pixels + y * drawn->pitch;
        for (int x = 0; x < SDL_min(drawn->w, TEXT_HEIGHT); x++) {
            *pixel_in(atlas, box, x, y - top) = (Color){255, 255, 255, row[x] ? 255 : 0};
        }
    }
    SDL_FreeSurface(drawn);
}

bool atlas_add_font(Atlas *atlas, const void *bytes, size_t size, Problem *problem) {
    if (TTF_Init() != 0) {
        return problem_set(problem, "cannot start SDL2_ttf: %s", TTF_GetError());
    }
    TTF_Font *font = TTF_OpenFontRW(SDL_RWFromConstMem(bytes, (int)size), 1, TEXT_HEIGHT);
    if (font) {
        TTF_SetFontHinting(font, TTF_HINTING_NONE); /* The font is made of whole pixels. */
        for (int letter = ' '; letter < ATLAS_LETTERS; letter++) {
            if (TTF_GlyphIsProvided(font, (Uint16)letter)) {
                add_letter(atlas, font, (Uint16)letter);
            }
        }
        TTF_CloseFont(font);
    } else {
        problem_write(problem, "not a font (%s)", TTF_GetError());
    }
    TTF_Quit();
    return font != NULL;
}

const Frame *atlas_frame(const Atlas *atlas, Sprite sprite, int frame) {
    return &atlas->frames[sprite][(unsigned)frame %
                                  (unsigned)(SHEETS[sprite].across * SHEETS[sprite].down)];
}

Box atlas_letter(const Atlas *atlas, Font font, uint32_t code_point) {
    if (code_point >= ATLAS_LETTERS || atlas->big[code_point].w == 0) {
        code_point = '?';
    }
    return font == FONT_SMALL && code_point < ATLAS_SMALL_LETTERS ? atlas->small[code_point]
                                                                  : atlas->big[code_point];
}
