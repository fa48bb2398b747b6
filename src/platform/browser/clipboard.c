#include "platform/clipboard.h"

#include "platform/browser/page.h"

#include <stdlib.h>

/* The browser answers later. If it refuses, the page sends a warning. */
bool clipboard_write(const char *text, Problem *problem) {
    (void)problem;
    web_copy(text);
    return true;
}

char *clipboard_read(void) {
    return web_take_paste();
}

void clipboard_free(char *text) {
    free(text);
}
