/* The command's temporary files, which the host keeps. */
#include "temporary_file.h"

#include "host.h"
#include <errno.h>
#include <string.h>

static int descriptors[TEMPORARY_COUNT];

int temporary_file_create_beside(Temporary file, const char *target) {
    errno = host_open_temporary(target, &descriptors[file]);
    return errno == 0 ? descriptors[file] : -1;
}

int temporary_file_create(Temporary file) {
    return temporary_file_create_beside(file, NULL);
}

bool temporary_file_replace(Temporary file, const char *target) {
    (void)target;
    errno = host_replace(descriptors[file]);
    return errno == 0;
}

void temporary_file_remove(Temporary file) {
    (void)file;
}

Status complain_of_temporary_file(int error) {
    return error == ENOMEM ? complain_of_memory()
                           : complain(STATUS_FAILED, THE_COMMAND, "cannot use a temporary file: %s",
                                      strerror(error));
}

int directory_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash - path) + 1 : 0;
}
