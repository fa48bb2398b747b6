#include "platform/key_names.h"

typedef struct {
    SDL_Keycode sym;
    Key key;
    Nav nav;
} NamedKey;

static const NamedKey NAMED_KEYS[] = {
    {SDLK_UP, KEY_ARROW, NAV_UP},
    {SDLK_DOWN, KEY_ARROW, NAV_DOWN},
    {SDLK_LEFT, KEY_ARROW, NAV_LEFT},
    {SDLK_RIGHT, KEY_ARROW, NAV_RIGHT},
    {SDLK_RETURN, KEY_ENTER, NAV_ACCEPT},
    {SDLK_KP_ENTER, KEY_ENTER, NAV_ACCEPT},
    {SDLK_SPACE, KEY_SPACE, NAV_ACCEPT},
    {SDLK_ESCAPE, KEY_ESCAPE, NAV_BACK},
    {SDLK_TAB, KEY_TAB, NAV_NEXT},
    {SDLK_PAGEUP, KEY_PAGE_UP, NAV_PREVIOUS},
    {SDLK_PAGEDOWN, KEY_PAGE_DOWN, NAV_NEXT},
    {SDLK_BACKSPACE, KEY_BACKSPACE, NAV_NONE},
    {SDLK_DELETE, KEY_DELETE, NAV_NONE},
    {SDLK_HOME, KEY_HOME, NAV_NONE},
    {SDLK_END, KEY_END, NAV_NONE},
};

static NamedKey find(SDL_Keysym keysym) {
    for (size_t i = 0; i < SDL_arraysize(NAMED_KEYS); i++) {
        if (NAMED_KEYS[i].sym == keysym.sym) {
            return NAMED_KEYS[i];
        }
    }
    return (NamedKey){keysym.sym, KEY_UNNAMED, NAV_NONE};
}

Key key_name(SDL_Keysym keysym) {
    return find(keysym).key;
}

Nav key_named_nav(SDL_Keysym keysym) {
    return find(keysym).nav;
}

char key_letter(SDL_Keysym keysym) {
    SDL_Keycode sym = keysym.sym;
    bool ascii = sym > 0 && sym < 0x80;
    if (!ascii && keysym.scancode >= SDL_SCANCODE_A && keysym.scancode <= SDL_SCANCODE_Z) {
        sym = SDLK_a + ((int)keysym.scancode - SDL_SCANCODE_A);
    }
    bool typed = (sym >= SDLK_a && sym <= SDLK_z) || (sym >= SDLK_0 && sym <= SDLK_9);
    return (char)(typed ? sym : 0);
}
