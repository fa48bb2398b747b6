#include "cli/endings.h"

#include "files/files.h"

#include <string.h>
#include <strings.h>

static const char FORMATS[] =
    ".png .apng .svg .svgz .gif .jpg .jpeg .jxl .bmp .webp .avif .heic .tif .tiff .ico .tga .pbm "
    ".pgm .ppm .pnm .psd .pdf .ps .eps .dxf .stl .mp4 .m4v .webm .mkv .mov .avi .wav .ogg .mp3 "
    ".doc .docx .odt .rtf .tex .ppt .pptx .xls .xlsx .ods .csv .tsv .json .xml .html .htm .yaml "
    ".yml .toml .npy .zip .gz .bz2 .xz .zst .7z .tar .tgz .tfr .lss";

static bool is_listed(const char *ending, const char *list) {
    size_t length = strlen(ending);
    for (const char *at = list; at != NULL; at = strchr(at + 1, '.')) {
        if (strcspn(at, " ") == length && strncasecmp(at, ending, length) == 0) {
            return true;
        }
    }
    return false;
}

bool endings_check(const Args *args, const char *option, const char *written, Problem *problem) {
    const char *path = args_text(args, option);
    const char *ending = path != NULL ? strrchr(path, '.') : NULL;
    if (ending == NULL || !is_listed(ending, FORMATS) || is_listed(ending, written)) {
        return true;
    }
    return problem_set(problem, "%s --%s does not write %s files; it writes %s",
                       args->command->name, option, ending, written);
}

bool endings_try_file(const Args *args, const char *option, Problem *problem) {
    const char *path = args_text(args, option);
    if (path == NULL) {
        return true;
    }
    if (strcmp(path, "-") == 0) {
        return problem_set(problem, "--%s takes a file, not standard output", option);
    }
    Save save;
    if (!files_save_begin(&save, path, problem)) {
        return false;
    }
    files_save_abandon(&save);
    return true;
}
