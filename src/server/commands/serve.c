#include "files/files.h"
#include "server/commands/commands.h"
#include "server/db/races.h"
#include "server/http/listener.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { DEFAULT_PORT = 1982, MAX_RATE_FACTOR = 1000 };

/* Leaves the folder's real path in PATH_SIZE bytes. */
static bool find_web_folder(const CommandLine *line, char *real, Problem *problem) {
    const char *folder = line->values[OPTION_WEB];
    struct stat status;
    if (realpath(folder, real) == NULL || stat(real, &status) != 0) {
        return problem_set(problem, "cannot open %s: %s", folder, strerror(errno));
    }
    if (!S_ISDIR(status.st_mode)) {
        return problem_set(problem, "--web takes a folder, and %s is not one", folder);
    }
    char data[PATH_SIZE] = "";
    size_t length = strlen(real);
    bool holds_data = realpath(line->values[OPTION_DATA_DIR], data) != NULL &&
                      strncmp(data, real, length) == 0 &&
                      (data[length] == '\0' || data[length] == '/' || length == 1);
    return !holds_data ||
           problem_set(problem, "--data-dir lies inside --web, where anyone could download it");
}

bool command_serve(const CommandLine *line, Problem *problem) {
    char path[PATH_SIZE];
    char web[PATH_SIZE];
    char title[RACE_TITLE_SIZE] = "Tombfall";
    int64_t port = DEFAULT_PORT;
    int64_t factor = 1;
    bool has_web = line->values[OPTION_WEB] != NULL;
    if (!line_number(line, OPTION_PORT, 0, UINT16_MAX, &port, problem) ||
        !line_number(line, OPTION_RATE_FACTOR, 0, MAX_RATE_FACTOR, &factor, problem) ||
        !line_title(line, title, sizeof title, problem) ||
        !line_database_path(line, true, path, problem) ||
        (has_web && !find_web_folder(line, web, problem))) {
        return false;
    }
    const char *host = line->values[OPTION_HOST];
    ListenerOptions options = {.host = host != NULL ? host : "127.0.0.1",
                               .port = (int)port,
                               .database_path = path,
                               .proxies = line->proxies,
                               .site = {title, has_web ? web : NULL, limiter_new((int)factor)}};
    bool ok = options.site.limiter != NULL
                  ? listener_run(&options, problem)
                  : problem_set(problem, "there is not enough memory to start");
    limiter_free(options.site.limiter);
    return ok;
}
