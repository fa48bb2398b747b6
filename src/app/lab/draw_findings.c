#include "app/lab/draw.h"

#include "app/ui/page.h"

#include <inttypes.h>
#include <math.h>

enum { LINE = 10, MAX_TILE = 11, MARGIN = 4 /* beside the maze, for the guard's marks */ };

static void draw_proof(Canvas *canvas, const LabState *lab_state) {
    const Theme *theme = canvas->theme;
    const Prover *prover = &lab_state->prover;
    lab_draw_panel(canvas, PROOF_PANEL, "PROOF", "of the bare table");
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        Box box = lab_draw_focus(canvas, lab_state, CONTROL_PROOF, i);
        Answer answer = prover->findings[i].answer;
        Color color = answer == ANSWER_YES ? theme->good : theme->bad;
        if (answer == ANSWER_UNDECIDED || !lab_state_uses_table(lab_state)) {
            color = theme->dim;
        }
        bool shown = lab_state->view == VIEW_WITNESS && lab_state->witness.count > 0 &&
                     lab_state_witnessed(lab_state) == (Property)i;
        Color label = lab_state_uses_table(lab_state) ? theme->text : theme->dim;
        canvas_text(canvas, box.x + 3, box.y + 1, lab_ink(shown ? theme->bad : label, ALIGN_LEFT),
                    PROPERTY_LABELS[i]);
        const char *open = prover->done ? "?" : "...";
        canvas_text(canvas, box.x + box.w - 3, box.y + 1, lab_ink(color, ALIGN_RIGHT),
                    answer == ANSWER_UNDECIDED ? open : ANSWER_NAMES[answer]);
    }
    bool undecided = false;
    for (int i = 0; i < PROPERTY_COUNT; i++) {
        undecided |= prover->findings[i].answer == ANSWER_UNDECIDED;
    }
    const char *label = !prover->done ? "Proving" : undecided ? "Undecided at" : "States";
    page_figure(canvas, PROOF_PANEL.x + 5, PROOF_PANEL.y + 15 + PROPERTY_COUNT * LINE,
                PROOF_PANEL.w - 10, label, "%d", prover->states.count);
}

static void draw_figures(Canvas *canvas, const Preview *preview) {
    char note[24];
    snprintf(note, sizeof note, "%d row%s", preview->count, preview->count == 1 ? "" : "s");
    lab_draw_panel(canvas, FIGURES_PANEL, "FIGURES", note);
    float x = FIGURES_PANEL.x + 5;
    float y = FIGURES_PANEL.y + 15;
    float width = FIGURES_PANEL.w - 10;
    if (preview->blocks > 0) {
        page_figure(canvas, x, y, width, "First block, row", "%d", preview->first_block);
        page_figure(canvas, x, y + LINE, width, "Blocks in all", "%d", preview->blocks);
    } else {
        page_figure(canvas, x, y, width, "Steps per row", "%.2f",
                    (double)preview->route_tiles / preview->count);
        page_figure(canvas, x, y + LINE, width, "Difficulty",
                    preview->difficulty < 0 ? "-" : "%" PRId64, preview->difficulty);
    }
    const Figures *figures = &preview->figures;
    page_figure(canvas, x, y + 2 * LINE, width, "Dead ends", "%" PRId64, figures->dead_ends);
    page_figure(canvas, x, y + 3 * LINE, width, "Loops", "%" PRId64, figures->loops);
    page_figure(canvas, x, y + 4 * LINE, width, "Sealed cells", "%" PRId64, figures->sealed_cells);
}

static Color outcome_color(const Theme *theme, RowOutcome outcome) {
    return outcome == ROW_PATCHED ? theme->accent : theme->info;
}

static Color dead_end_color(const Theme *theme) {
    return color_mix(theme->floor, theme->players[1], 0.3F);
}

static void draw_tiles(Canvas *canvas, const Preview *preview, int y, Box first) {
    const Theme *theme = canvas->theme;
    const PreviewRow *row = &preview->rows[y];
    Row all = row_span(preview->columns);
    canvas_cells(canvas, all, first, 0, theme->floor);
    for (Row floor = ~row->walls & all; first.w == MAX_TILE && floor != 0; floor &= floor - 1) {
        /* Large tiles get a dot each, so that cells can be counted. */
        canvas_cells(canvas, row_bit(row_first(floor)), first, (MAX_TILE - 1) / 2.0F,
                     theme->border);
    }
    canvas_cells(canvas, row->dead_ends, first, 0, dead_end_color(theme));
    canvas_cells(canvas, row->faults, first, 0, theme->bad);
    canvas_cells(canvas, row->walls, first, 0, theme->wall);
    Row lit = row->walls & ~(y > 0 ? preview->rows[y - 1].walls : 0);
    canvas_cells(canvas, lit, (Box){first.x, first.y, first.w, 1}, 0,
                 color_mix(theme->wall, theme->text, 0.35F));
}

static void draw_marks(Canvas *canvas, const Preview *preview, int y, Box first) {
    const Theme *theme = canvas->theme;
    const PreviewRow *row = &preview->rows[y];
    float width = first.w * (float)preview->columns;
    float inset = floorf(first.w * 0.4F);
    canvas_cells(canvas, row->route, first, inset, theme->good);
    Row joins = y > 0 && !row->blocks ? row->route & preview->rows[y - 1].route : 0;
    canvas_cells(canvas, joins, (Box){first.x, first.y - 2 * inset, first.w, 4 * inset}, inset,
                 theme->good);
    if (row->blocks) {
        canvas_rect(canvas, (Box){first.x - MARGIN, first.y - 1, width + 2 * MARGIN, 2},
                    theme->bad);
    }
    if (row->outcome != ROW_KEPT) {
        /* A patch has the wider mark, for those who cannot tell the colours apart. */
        float mark = row->outcome == ROW_PATCHED ? MARGIN - 1 + first.w : MARGIN - 1;
        Color color = outcome_color(theme, row->outcome);
        canvas_rect(canvas, (Box){first.x - MARGIN, first.y + 1, mark, first.h - 1}, color);
        canvas_rect(canvas, (Box){first.x + width + MARGIN - mark, first.y + 1, mark, first.h - 1},
                    color);
    }
}

static float tile_size(Box area, int columns) {
    return SDL_min(MAX_TILE, floorf((area.w - 2 * MARGIN) / (float)columns));
}

/* With row `top`, which may be a fraction or negative, at the top of the area. */
static void draw_rows(Canvas *canvas, const Preview *preview, Box area, float tile, float top) {
    float left = area.x + floorf((area.w - tile * (float)preview->columns) / 2);
    int first = SDL_max(0, (int)top);
    int end = SDL_min(preview->count, (int)(top + area.h / tile) + 2);
    canvas_clip(canvas, area);
    for (int pass = 0; pass < 2; pass++) {
        for (int y = first; y < end; y++) {
            Box box = {left, area.y + ((float)y - top) * tile, tile, tile};
            (pass == 0 ? draw_tiles : draw_marks)(canvas, preview, y, box);
        }
    }
    canvas_clip(canvas, CANVAS_BOX);
}

static const char *witness_caption(const LabState *lab_state) {
    const Figures *figures = &lab_state->witness.figures;
    Property property = lab_state_witnessed(lab_state);
    if (lab_state->witness.count == 0) {
        Answer answer = lab_state->prover.findings[property].answer;
        return answer == ANSWER_YES  ? "There is no witness: every maze of this table is perfect."
               : answer == ANSWER_NO ? "The witness is too long to show here."
                                     : "The prover has found no fault so far.";
    }
    if (lab_state->witness.blocks > 0) {
        return "The table can write these rows, and the last one blocks the way.";
    }
    if (property != PROPERTY_NO_SEALS && figures->loops > 0) {
        return "The table can write these rows, and the last one closes a loop.";
    }
    return figures->sealed_cells > 0
               ? "The table can write these rows, and the last one seals a pocket."
               : "The table can write these rows, which have two separate ways down.";
}

static void draw_witness(Canvas *canvas, const LabState *lab_state, Box area) {
    enum { CAPTION = 3 * TEXT_LINE, MIN_TILE = 3 };
    const Preview *witness = &lab_state->witness;
    TextStyle style = {canvas->theme->text, FONT_SMALL, ALIGN_CENTER, .max_width = area.w - 8};
    area.h -= CAPTION + 4;
    float caption = area.y + area.h / 2;
    if (witness->count > 0) {
        float rows = (float)witness->count;
        float tile = tile_size(area, witness->columns);
        tile = SDL_max(MIN_TILE, SDL_min(tile, floorf(area.h / rows)));
        /* Centred if it fits, and else its end, where the fault is. */
        float spare = area.h - rows * tile;
        float above = spare > 0 ? floorf(spare / 2) : spare;
        draw_rows(canvas, witness, area, tile, -above / tile);
        caption = area.y + above + rows * tile + 4;
    }
    canvas_paragraph(canvas, area.x + area.w / 2, caption, style, witness_caption(lab_state));
}

static void draw_key(Canvas *canvas, int place, Color color, const char *label) {
    int line = place / 2;
    float x = PREVIEW_PANEL.x + (place % 2 == 0 ? 5.0F : 83.0F);
    float y = PREVIEW_PANEL.y + PREVIEW_PANEL.h - 22 + (float)(line * LINE);
    canvas_rect(canvas, (Box){x, y + 1, 5, 6}, color);
    canvas_text(canvas, x + 8, y, lab_ink(canvas->theme->dim, ALIGN_LEFT), label);
}

static void draw_keys(Canvas *canvas, const LabState *lab_state) {
    const Theme *theme = canvas->theme;
    if (lab_state->view == VIEW_WITNESS) {
        draw_key(canvas, 2, theme->bad, "the fault");
        return;
    }
    draw_key(canvas, 0, theme->good, "route");
    draw_key(canvas, 1, dead_end_color(theme), "dead ends");
    if (lab_state->view != VIEW_GUARDED || rules_guard(lab_state_rules(lab_state)) == GUARD_OFF) {
        draw_key(canvas, 2, theme->bad, "blocked");
        if (lab_state->view == VIEW_GUARDED) {
            draw_key(canvas, 3, theme->border, "guard is off");
        }
        return;
    }
    for (RowOutcome outcome = ROW_REGENERATED; outcome <= ROW_PATCHED; outcome++) {
        char label[32];
        snprintf(label, sizeof label, "%s %d", outcome == ROW_PATCHED ? "patched" : "redrawn",
                 lab_state->sample.outcomes[outcome]);
        draw_key(canvas, 1 + (int)outcome, outcome_color(theme, outcome), label);
    }
}

static void draw_preview(Canvas *canvas, const LabState *lab_state) {
    static const char *const TABS[VIEW_COUNT] = {"RAW", "GUARDED", "WITNESS"};
    const Theme *theme = canvas->theme;
    canvas_panel(canvas, PREVIEW_PANEL);
    for (int i = 0; i < VIEW_COUNT; i++) {
        Box box = lab_draw_focus(canvas, lab_state, CONTROL_VIEW, i);
        bool shown = lab_state->view == (View)i;
        canvas_text(canvas, box.x + box.w / 2, box.y + 2,
                    lab_ink(shown ? theme->accent : theme->dim, ALIGN_CENTER), TABS[i]);
        canvas_rect(canvas, (Box){box.x, box.y + box.h - 1, box.w, 1},
                    shown ? theme->accent : theme->border);
    }
    Box area = control_box((Control){CONTROL_MAZE, 0});
    if (lab_state->view == VIEW_WITNESS) {
        draw_witness(canvas, lab_state, area);
    } else {
        draw_rows(canvas, &lab_state->sample, area, tile_size(area, lab_state->sample.columns),
                  lab_state->top);
    }
    if (lab_state->focus.kind == CONTROL_MAZE) {
        canvas_frame(canvas, area, theme->accent);
    }
    draw_keys(canvas, lab_state);
}

void lab_draw_findings(Canvas *canvas, const LabState *lab_state) {
    bool witnessed = lab_state->view == VIEW_WITNESS && lab_state->witness.count > 0;
    draw_proof(canvas, lab_state);
    draw_figures(canvas, witnessed ? &lab_state->witness : &lab_state->sample);
    draw_preview(canvas, lab_state);
}
