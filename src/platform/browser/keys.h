/* The page's touch buttons press keys, which they name as the screens do: "ENTER", say, or "DIG"
 * for whichever key is bound to that. So a thumb reaches the game by the same path as a keyboard.
 */
#ifndef TOMBFALL_PLATFORM_BROWSER_KEYS_H
#define TOMBFALL_PLATFORM_BROWSER_KEYS_H

#include "platform/input.h"

bool keys_knows(const char *name);

/* Presses or releases the named key. Returns whether that made a press for the screens. */
bool keys_change(Controls *controls, const char *name, bool down, Press *press);

#endif
