/* The Lab's picture. */
#ifndef TOMBFALL_APP_LAB_DRAW_H
#define TOMBFALL_APP_LAB_DRAW_H

#include "app/app.h"
#include "app/lab/lab_state.h"

/* What the player sets: the bits, the knobs and the table. */
void lab_draw_rules(Canvas *canvas, const LabState *lab_state);

/* What comes of it: the proof, the figures and the preview. */
void lab_draw_findings(Canvas *canvas, const LabState *lab_state);

/* The heading, the line of help on the control in focus, and the buttons. */
void lab_draw_frame(const App *app, Canvas *canvas, const LabState *lab_state);

static inline TextStyle lab_ink(Color color, Align align) {
    return (TextStyle){color, FONT_SMALL, .align = align};
}

/* A panel with a title, and a note at the right of that. */
void lab_draw_panel(Canvas *canvas, Box box, const char *title, const char *note);

/* Lights the control's box if it has the focus, and returns the box. */
Box lab_draw_focus(Canvas *canvas, const LabState *lab_state, ControlKind kind, int index);

#endif
