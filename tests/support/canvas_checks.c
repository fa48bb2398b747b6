#include "support/canvas_checks.h"

#include <string.h>

bool canvas_check(const Canvas *canvas, Problem *problem) {
    if (canvas->overflowed) {
        return problem_set(problem, "the canvas is full");
    }
    for (int i = 0; i < canvas->line_count; i++) {
        const TextLine *line = &canvas->lines[i];
        if (line->clipped) {
            return problem_set(problem, "\"%s\" is clipped", line->text);
        }
        for (int j = 0; j < i; j++) {
            if (boxes_overlap(line->box, canvas->lines[j].box)) {
                return problem_set(problem, "\"%s\" overlaps \"%s\"", line->text,
                                   canvas->lines[j].text);
            }
        }
    }
    return true;
}

bool canvas_shows(const Canvas *canvas, const char *part) {
    for (int i = 0; i < canvas->line_count; i++) {
        if (strstr(canvas->lines[i].text, part)) {
            return true;
        }
    }
    return false;
}
