#include "files/os.h"

#include <errno.h>
#include <stdlib.h>

#ifdef _WIN32

#include <direct.h>
#include <io.h>
#include <windows.h>

static bool succeeded(BOOL result) {
    if (!result) {
        errno = GetLastError() == ERROR_DISK_FULL ? ENOSPC : EACCES;
    }
    return result != 0;
}

bool os_make_folder(const char *path) {
    return _mkdir(path) == 0;
}

bool os_sync(FILE *stream) {
    return _commit(_fileno(stream)) == 0;
}

bool os_replace(const char *from, const char *to) {
    return succeeded(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

char *os_real_path(const char *path) {
    return _fullpath(NULL, path, 0);
}

bool os_is_link(const char *path) {
    (void)path;
    return false;
}

bool os_lock(FILE *stream) {
    HANDLE file = (HANDLE)_get_osfhandle(_fileno(stream));
    return succeeded(LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0, &(OVERLAPPED){0}));
}

#else

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

bool os_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool os_sync(FILE *stream) {
    return fsync(fileno(stream)) == 0;
}

bool os_replace(const char *from, const char *to) {
    return rename(from, to) == 0;
}

char *os_real_path(const char *path) {
    return realpath(path, NULL);
}

bool os_is_link(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISLNK(status.st_mode);
}

bool os_lock(FILE *stream) {
    while (flock(fileno(stream), LOCK_EX) != 0) {
        if (errno != EINTR) {
            return false;
        }
    }
    return true;
}

#endif
