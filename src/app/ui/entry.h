/* A screen that asks for a line of text: typed, pasted, or picked from a grid with a pad or mouse.
 */
#ifndef TOMBFALL_APP_UI_ENTRY_H
#define TOMBFALL_APP_UI_ENTRY_H

#include "app/app.h"

enum { ENTRY_MAX_BYTES = 255 };

typedef struct {
    const char *heading;
    const char *help;
    const char *text; /* to begin with; may be NULL */
    const char *keys; /* the grid, of up to 78 ASCII characters; NULL for letters and digits */
    /* Gets the text without the space around it, after the entry screen has been popped. If it
     * fails, it must have pushed nothing: the screen comes back, and shows the problem. */
    bool (*accept)(App *app, void *context, const char *text, Problem *problem);
    void *context;
} EntryRequest;

void entry_open(App *app, const EntryRequest *request);

/* Answers with what is on the clipboard; the screen shows only if that is refused. */
void entry_paste(App *app, const EntryRequest *request);

#endif
