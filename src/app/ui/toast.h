/* A short message over whatever screen is showing, which goes by itself. */
#ifndef TOMBFALL_APP_UI_TOAST_H
#define TOMBFALL_APP_UI_TOAST_H

#include "platform/clock.h"
#include "view/canvas.h"

typedef struct {
    Problem message;
    bool warning;
    bool fresh;
    Nanos left;
} Toast;

/* It gives way to a warning that is still showing. */
void toast_show(Toast *toast, const char *format, ...) PRINTF_LIKE(2);

/* For a failure: it is marked as one, and stays long enough to read. */
void toast_warn(Toast *toast, const char *text);

/* Returns whether it came or went. */
bool toast_update(Toast *toast, Nanos elapsed);

void toast_draw(const Toast *toast, Canvas *canvas);

#endif
