/* What a key means by its name. Bindings go by a key's place, so that WASD keeps its shape on every
 * layout; Esc, Enter and the shortcuts go by name, so that they follow a player's remapping. */
#ifndef TOMBFALL_PLATFORM_KEY_NAMES_H
#define TOMBFALL_PLATFORM_KEY_NAMES_H

#include "platform/ui_event.h"

#include <SDL.h>

Key key_name(SDL_Keysym keysym);

/* What the key always means in a menu, by its name; or NAV_NONE. */
Nav key_named_nav(SDL_Keysym keysym);

/* The small letter or the digit that the key types, or 0. A layout with no Latin letters has them
 * where a US keyboard does. */
char key_letter(SDL_Keysym keysym);

#endif
