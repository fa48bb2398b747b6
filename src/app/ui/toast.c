#include "app/ui/toast.h"

#include <stdarg.h>
#include <stdio.h>

void toast_show(Toast *toast, const char *format, ...) {
    if (toast->warning && toast->left > 0) {
        return;
    }
    *toast = (Toast){.fresh = true, .left = 2 * SECOND};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(toast->message.text, sizeof toast->message.text, format, arguments);
    va_end(arguments);
}

void toast_warn(Toast *toast, const char *text) {
    *toast = (Toast){.warning = true, .fresh = true, .left = 7 * SECOND};
    problem_write(&toast->message, "%s", text);
}

bool toast_update(Toast *toast, Nanos elapsed) {
    if (toast->fresh) {
        toast->fresh = false;
        return true;
    }
    if (toast->left <= 0) {
        return false;
    }
    toast->left -= elapsed;
    return toast->left <= 0;
}

void toast_draw(const Toast *toast, Canvas *canvas) {
    if (toast->left <= 0) {
        return;
    }
    const Theme *theme = canvas->theme;
    const char *text = toast->message.text;
    TextStyle style = {theme->text, .font = FONT_SMALL};
    float width = canvas_text_width(canvas, style, text) + 1;
    style.max_width = width < 400 ? width : 400;
    float height = canvas_paragraph_height(canvas, style, text) + 8;
    /* At the top, where the maze holds nothing that the player still needs. */
    Box box = {(float)(int)((CANVAS_WIDTH - style.max_width - 28) / 2), 3, style.max_width + 28,
               height};
    canvas_panel(canvas, box);
    canvas_sprite(canvas, SPRITE_ICONS, toast->warning ? ICON_WARNING : ICON_CHECK, box.x + 7,
                  box.y + 5, toast->warning ? theme->bad : theme->good);
    canvas_paragraph(canvas, box.x + 20, box.y + 5, style, text);
}
