#include "cli/released_options.h"

#include <stdio.h>
#include <string.h>

#define COMMON " help version "
#define RUN "seed code preset bits algo table edges fixups mirror width first-row guard enemies "
#define MODE "mode depth party "

/* These lists never grow. Each name has a space on both sides. */
static const struct {
    const char *command;
    const char *options;
} RELEASED[] = {
    {"analyze", COMMON "json as width format solution output "},
    {"bench", COMMON "only quick json "},
    {"bot", COMMON RUN MODE "seeds make-breaks fallible cautious record json "},
    {"explore", COMMON RUN "rows endless "},
    {"maze", COMMON RUN "rows format json solution output "},
    {"play", COMMON RUN MODE "record events json data-dir no-gl "},
    {"prove", COMMON RUN "max-states json "},
    {"records", COMMON RUN MODE "random lss data-dir json "},
    {"rules", COMMON RUN MODE "json "},
    {"search", COMMON RUN "seconds tries winding json "},
    {"shot", COMMON "tick output scale theme "},
    {"verify", COMMON "json "},
    {"watch", COMMON "data-dir no-gl "},
};

bool released_options_include(const char *command, const char *option) {
    char word[64];
    snprintf(word, sizeof word, " %s ", option);
    for (size_t i = 0; i < sizeof RELEASED / sizeof RELEASED[0]; i++) {
        if (strcmp(RELEASED[i].command, command) == 0) {
            return strstr(RELEASED[i].options, word) != NULL;
        }
    }
    return false;
}
