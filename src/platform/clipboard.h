/* The system's clipboard, as UTF-8 text. */
#ifndef TOMBFALL_PLATFORM_CLIPBOARD_H
#define TOMBFALL_PLATFORM_CLIPBOARD_H

#include "base/problem.h"

bool clipboard_write(const char *text, Problem *problem);

/* An empty string if the clipboard holds no text. Give the result to clipboard_free. */
char *clipboard_read(void);
void clipboard_free(char *text);

#endif
