#include "platform/browser/outline_json.h"

#include "platform/browser/keys.h"

#include <jansson.h>

static json_t *box_json(Box box) {
    return json_pack("{si si si si}", "x", (int)box.x, "y", (int)box.y, "w", (int)box.w, "h",
                     (int)box.h);
}

/* JSON holds only valid UTF-8, which a line that was cut short may not be. */
static json_t *text_json(const char *text) {
    char whole[1024];
    SDL_utf8strlcpy(whole, text, sizeof whole);
    json_t *string = json_string(whole);
    return string != NULL ? string : json_string("?");
}

static json_t *part_json(const Part *part) {
    static const char *const KINDS[PART_KIND_COUNT] = {
        [PART_PANEL] = "panel", [PART_PICTURE] = "picture", [PART_MAZE] = "maze",
        [PART_STRIP] = "strip", [PART_HEADING] = "heading", [PART_MENU] = "menu",
        [PART_ITEM] = "item",   [PART_TARGET] = "target",   [PART_BUTTON] = "button",
        [PART_THUMB] = "thumb", [PART_FIELD] = "field",     [PART_NOTE] = "note",
        [PART_TOAST] = "toast", [PART_OMITTED] = "omitted", [PART_TILE] = "tile",
        [PART_GROUP] = "group"};
    return json_pack("{ss so so so so sb}", "kind", KINDS[part->kind], "box", box_json(part->box),
                     "label", text_json(part->label), "value", text_json(part->value), "help",
                     text_json(part->help), "marked", part->marked);
}

static json_t *line_json(const TextLine *line) {
    return json_pack("{so so s[iii]}", "box", box_json(line->box), "text", text_json(line->text),
                     "color", line->color.r, line->color.g, line->color.b);
}

char *outline_json(const Canvas *canvas, bool with_lines) {
    const Outline *outline = canvas->outline;
    json_t *parts = json_array();
    json_t *lines = json_array();
    for (const Part *part = outline->parts; part < outline->parts + outline->count; part++) {
        if (part->kind != PART_BUTTON || keys_knows(part->value)) {
            json_array_append_new(parts, part_json(part));
        }
    }
    for (int i = 0; with_lines && i < canvas->line_count; i++) {
        json_array_append_new(lines, line_json(&canvas->lines[i]));
    }
    json_t *all = json_pack("{ss sb so so}", "screen", outline->screen, "overlay", outline->overlay,
                            "parts", parts, "lines", lines);
    char *text = json_dumps(all, JSON_COMPACT);
    json_decref(all);
    return text;
}
