#include "platform/console.h"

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
#endif
    return console;
}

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
