#include "server/web_folder.h"

#include "files/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static const char *type_of(const char *path) {
    static const char *const TYPES[][2] = {{".html", "text/html; charset=utf-8"},
                                           {".js", "text/javascript; charset=utf-8"},
                                           {".mjs", "text/javascript; charset=utf-8"},
                                           {".css", "text/css; charset=utf-8"},
                                           {".txt", "text/plain; charset=utf-8"},
                                           {".wasm", "application/wasm"},
                                           {".json", "application/json"},
                                           {".webmanifest", "application/manifest+json"},
                                           {".png", "image/png"},
                                           {".svg", "image/svg+xml"},
                                           {".ico", "image/x-icon"},
                                           {".ttf", "font/ttf"},
                                           {".ogg", "audio/ogg"}};
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending != NULL && i < sizeof TYPES / sizeof *TYPES; i++) {
        if (strcmp(ending, TYPES[i][0]) == 0) {
            return TYPES[i][1];
        }
    }
    return "application/octet-stream";
}

static FILE *open_inside(const char *folder, const char *name, struct stat *status) {
    char path[PATH_SIZE];
    int length = snprintf(path, sizeof path, "%s%s", folder, name);
    char *real = length < (int)sizeof path ? realpath(path, NULL) : NULL;
    bool inside = real != NULL && strncmp(real, folder, strlen(folder)) == 0 &&
                  real[strlen(folder)] == '/' && stat(real, status) == 0 &&
                  S_ISREG(status->st_mode);
    FILE *file = inside ? fopen(real, "rb") : NULL;
    free(real);
    if (file != NULL && fstat(fileno(file), status) != 0) {
        fclose(file);
        return NULL;
    }
    return file;
}

bool web_folder_send(Call *call) {
    const Request *request = call->request;
    Response *response = call->response;
    const char *folder = call->site->web_folder;
    const char *name = strcmp(request->path, "/") == 0 ? "/index.html" : request->path;
    struct stat status = {0};
    if (folder != NULL && name[0] == '/' && strstr(name, "/.") == NULL) {
        response->file = open_inside(folder, name, &status);
    }
    if (response->file == NULL) {
        return call_refuse(call, HTTP_NOT_FOUND, "there is no such page");
    }
    response->type = type_of(name);
    response->size = (size_t)status.st_size;
    snprintf(response->etag, sizeof response->etag, "\"%llx-%lx-%zx\"",
             (unsigned long long)status.st_mtim.tv_sec, (unsigned long)status.st_mtim.tv_nsec,
             response->size);
    bool unchanged =
        request->if_none_match != NULL && strstr(request->if_none_match, response->etag) != NULL;
    response->status = unchanged ? HTTP_NOT_MODIFIED : HTTP_OK;
    return true;
}
