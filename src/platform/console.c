#include "platform/console.h"

#include <SDL.h>
#include <signal.h>
#include <stdio.h>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

Console console_begin(void) {
    Console console = {0};
#ifdef _WIN32
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    DWORD process, mode;
    console.closed = GetConsoleProcessList(&process, 1) == 1 &&
                     GetConsoleMode(GetStdHandle(STD_ERROR_HANDLE), &mode) && FreeConsole();
    console.code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
#else
    signal(SIGXFSZ, SIG_IGN); /* a write past the limit on file size then fails, and is reported */
#endif
    return console;
}

#ifdef _WIN32

/* Windows ends the process when this returns, and after five seconds in any case. */
static BOOL WINAPI quit_and_wait(DWORD event) {
    if (event != CTRL_CLOSE_EVENT) {
        return FALSE;
    }
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    Sleep(INFINITE);
    return TRUE;
}

void console_quit_when_closed(void) {
    SetConsoleCtrlHandler(quit_and_wait, TRUE);
}

#else

/* SDL turns SIGTERM into a request to quit. */
static void pass_on_as_sigterm(int number) {
    (void)number;
    raise(SIGTERM);
}

void console_quit_when_closed(void) {
    struct sigaction action;
    /* Under nohup the signal is ignored, and stays so. */
    if (sigaction(SIGHUP, NULL, &action) == 0 && action.sa_handler == SIG_DFL) {
        action.sa_handler = pass_on_as_sigterm;
        sigaction(SIGHUP, &action, NULL);
    }
    signal(SIGPIPE, SIG_IGN); /* nor may a reader of our output end the run by leaving */
}

#endif

void console_end(Console console, const char *failure) {
    if (failure != NULL && !console.closed) {
        fprintf(stderr, "tombfall: %s\n", failure);
    }
#ifdef _WIN32
    if (failure != NULL && console.closed) {
        MessageBoxA(NULL, failure, "Tombfall", MB_ICONERROR);
    }
    fflush(stderr);
    SetConsoleOutputCP(console.code_page);
#endif
}
