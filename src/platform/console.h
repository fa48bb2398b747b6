/* The standard streams, made to behave on Windows as they do elsewhere: bytes pass unchanged, and
 * text is UTF-8.
 *
 * A program started from Explorer gets a console window of its own. That window is closed, and a
 * failure goes to a message box instead. */
#ifndef TOMBFALL_PLATFORM_CONSOLE_H
#define TOMBFALL_PLATFORM_CONSOLE_H

#include <stdbool.h>

typedef struct {
    bool closed;
    unsigned code_page; /* to give back to the shell */
} Console;

Console console_begin(void);

/* `failure` is the line for standard error, or NULL. */
void console_end(Console console, const char *failure);

/* Makes the closing of the terminal a request to quit, so that a run under way is saved. */
void console_quit_when_closed(void);

#endif
