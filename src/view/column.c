#include "view/column.h"

#include <math.h>

static TextStyle small(const Column *column, Color color, Align align) {
    return (TextStyle){color, FONT_SMALL, align, .max_width = column->width + 1};
}

static float full_width(const Column *column, TextStyle style, const char *text) {
    style.max_width = 0;
    return canvas_text_width(column->canvas, style, text);
}

Column column_in(Canvas *canvas, Box box) {
    float pad = box.w < 64 ? 2 : COLUMN_PAD + 1;
    return (Column){.canvas = canvas,
                    .x = box.x + pad,
                    .width = box.w - 2 * pad,
                    .y = box.y,
                    .bottom = box.y + box.h,
                    .plaque = box};
}

void column_begin_plaque(Column *column) {
    column->plaque.y = column->y;
    column->plaque_quad = column->canvas->quad_count;
    canvas_rect(column->canvas, (Box){column->plaque.x, column->y, column->plaque.w, 1},
                column->canvas->theme->background);
    column->y += COLUMN_PAD;
}

void column_end_plaque(Column *column) {
    Canvas *canvas = column->canvas;
    if (column->y == column->plaque.y + COLUMN_PAD) {
        canvas->quad_count = column->plaque_quad; /* An empty plaque is taken back. */
        column->y = column->plaque.y;
        return;
    }
    column->plaque.h = column->y + 1 - column->plaque.y;
    if (column->plaque_quad < canvas->quad_count) {
        canvas->quads[column->plaque_quad].to = column->plaque;
    }
    canvas_frame(canvas, column->plaque, color_fade(canvas->theme->border, 0.7F));
    column->y += 1 + COLUMN_GAP;
}

bool column_take(Column *column, float height, Box *strip) {
    if (column->y + height + 1 > column->bottom) {
        return false;
    }
    *strip = (Box){column->x, column->y, column->width, height};
    column->y += height;
    return true;
}

void column_pair(Column *column, const char *label, Color color, const char *value) {
    TextStyle left = small(column, column->canvas->theme->dim, ALIGN_LEFT);
    TextStyle right = small(column, color, ALIGN_RIGHT);
    bool one_line =
        *label == '\0' || *value == '\0' ||
        full_width(column, left, label) + full_width(column, right, value) + 1 <= column->width;
    Box strip;
    if (column_take(column, one_line ? TEXT_LINE : 2 * TEXT_LINE, &strip)) {
        canvas_text(column->canvas, strip.x, strip.y, left, label);
        canvas_text(column->canvas, strip.x + strip.w + 1, strip.y + strip.h - TEXT_LINE, right,
                    value);
    }
}

void column_figure(Column *column, int scale, Color color, const char *text) {
    TextStyle style = {color, FONT_BIG, ALIGN_RIGHT, column->width < 64 ? 1 : scale,
                       .max_width = column->width + 1};
    Box strip;
    if (!column_take(column, (float)(style.scale * (TEXT_HEIGHT - 1) + 4), &strip)) {
        return;
    }
    /* Text that is too wide first changes to the small font, and then to the next scale down. */
    while (full_width(column, style, text) > style.max_width &&
           (style.font == FONT_BIG || style.scale > 1)) {
        style.scale -= style.font == FONT_SMALL;
        style.font = style.font == FONT_BIG ? FONT_SMALL : FONT_BIG;
    }
    canvas_text(column->canvas, strip.x + strip.w + 1, strip.y, style, text);
}

void column_words(Column *column, Color color, const char *text) {
    TextStyle style = small(column, color, ALIGN_LEFT);
    Box strip;
    if (column_take(column, canvas_paragraph_height(column->canvas, style, text), &strip)) {
        canvas_paragraph(column->canvas, strip.x, strip.y, style, text);
    }
}

void column_meter(Column *column, float height, float filled, Color color) {
    Box bar;
    if (!column_take(column, height + 3, &bar)) {
        return;
    }
    bar.h = height;
    canvas_rect(column->canvas, bar, column->canvas->theme->selection);
    bar.w *= fminf(1, filled);
    canvas_rect(column->canvas, bar, color);
    bar.h = 1;
    canvas_rect(column->canvas, bar, color_mix(color, COLOR_WHITE, 0.6F));
}

void column_footer(Column *column, const char *label, const char *text) {
    Color ink = column->canvas->theme->text;
    TextStyle style = small(column, ink, ALIGN_LEFT);
    Column footer = *column;
    footer.y = column->bottom - 1 - COLUMN_PAD - TEXT_LINE -
               canvas_paragraph_height(column->canvas, style, text);
    column->bottom = footer.y - COLUMN_GAP;
    column_begin_plaque(&footer);
    column_pair(&footer, label, ink, "");
    column_words(&footer, ink, text);
    column_end_plaque(&footer);
}
