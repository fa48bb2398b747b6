/* Queues the events that carry text.
 *
 * sdl2-compat crashes when a program pushes these (libsdl-org/SDL, issue 13223). So each is queued
 * as a user event, and the linker sends SDL_PollEvent here to turn it back. */
#ifndef TOMBFALL_TESTS_TEXT_EVENTS_H
#define TOMBFALL_TESTS_TEXT_EVENTS_H

#include <SDL.h>

/* `type` is SDL_TEXTINPUT or SDL_DROPFILE. */
void text_event_push(SDL_EventType type, const char *text);

#endif
