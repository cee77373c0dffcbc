#include "scratch_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#define LONGEST_PATH 4096

const char *scratch_directory(void) {
    const char *directory = getenv("TMPDIR");
    return directory && *directory ? directory : "/tmp";
}

FILE *scratch_file_open(void) {
    char path[LONGEST_PATH];
    if (snprintf(path, sizeof path, "%s/moonphys-XXXXXX", scratch_directory()) >= LONGEST_PATH) {
        errno = ENAMETOOLONG;
        return NULL;
    }
    int descriptor = mkstemp(path);
    if (descriptor < 0) {
        return NULL;
    }
    unlink(path);
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    FILE *file = fdopen(descriptor, "w+b");
    if (!file) {
        close(descriptor);
    }
    return file;
}
