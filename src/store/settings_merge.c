/* The merge works on the file's text, so a new setting needs no code here. It relies on two facts:
 * settings_write gives each setting the same line every time, and a later line wins when read. */
#include "store/settings_merge.h"

#include <string.h>

static size_t line_size(const char *line) {
    size_t length = strcspn(line, "\n");
    return length + (line[length] == '\n');
}

void settings_merge(const Settings *before, const Settings *after, const ControlNames *names,
                    Settings *stored) {
    char old_text[SETTINGS_TEXT_SIZE];
    char new_text[SETTINGS_TEXT_SIZE];
    char merged[2 * SETTINGS_TEXT_SIZE];
    settings_write(before, names, old_text);
    settings_write(after, names, new_text);
    size_t size = settings_write(stored, names, merged);
    const char *old_line = old_text;
    for (const char *line = new_text; *line != '\0'; line += line_size(line)) {
        if (*line == '[' || strncmp(line, old_line, line_size(line)) != 0) {
            memcpy(merged + size, line, line_size(line));
            size += line_size(line);
        }
        old_line += line_size(old_line);
    }
    Problem unused; /* every line came from settings_write, so each can be read */
    settings_parse(merged, size, names, stored, &unused);
}
