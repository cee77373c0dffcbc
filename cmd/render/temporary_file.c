#include "temporary_file.h"

#include "signals.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_PERMISSIONS = 0666, ALL_PERMISSIONS = 0777 };

/* Global, because a signal handler has no other way to find them. */
static char paths[TEMPORARY_COUNT][PATH_MAX];
static volatile sig_atomic_t exists[TEMPORARY_COUNT];

const char *temporary_file_path(Temporary file) {
    return paths[file];
}

void temporary_file_remove(Temporary file) {
    if (exists[file]) {
        unlink(paths[file]);
        exists[file] = false;
    }
}

static void remove_all(void) {
    for (Temporary file = 0; file < TEMPORARY_COUNT; file++) {
        temporary_file_remove(file);
    }
}

/* The directory is the first `length` bytes of its path. */
static int create_in(Temporary file, const char *directory, int length, const char *prefix) {
    if (snprintf(paths[file], PATH_MAX, "%.*s%smoonphys-XXXXXX", length, directory, prefix) >=
        PATH_MAX) {
        errno = ENAMETOOLONG;
        return -1;
    }
    signals_tidy_with(remove_all);
    /* No signal may come between making the file and noting that it exists. */
    sigset_t earlier = signals_hold();
    int descriptor = mkstemp(paths[file]);
    exists[file] = descriptor >= 0;
    signals_release(&earlier);
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    return descriptor;
}

static const char *usual_directory(void) {
    const char *directory = getenv("TMPDIR");
    return directory != NULL && *directory != '\0' ? directory : "/tmp";
}

int temporary_file_create(Temporary file) {
    return create_in(file, usual_directory(), (int)strlen(usual_directory()), "/");
}

Status complain_of_temporary_file(int error) {
    if (error == ENOMEM) {
        return complain_of_memory();
    }
    return complain(STATUS_FAILED, THE_COMMAND,
                    "cannot use a temporary file in %s: %s; TMPDIR picks another place",
                    usual_directory(), strerror(error));
}

/* As far as the file system and the user's rights allow. */
static void take_permissions(int descriptor, const char *target) {
    struct stat existing;
    if (stat(target, &existing) != 0) {
        mode_t mask = umask(0);
        umask(mask);
        fchmod(descriptor, NEW_FILE_PERMISSIONS & ~mask);
        return;
    }
    bool same_group = fchown(descriptor, existing.st_uid, existing.st_gid) == 0 ||
                      fchown(descriptor, (uid_t)-1, existing.st_gid) == 0;
    fchmod(descriptor,
           existing.st_mode & (same_group ? ALL_PERMISSIONS : ALL_PERMISSIONS & ~S_IWGRP));
}

int directory_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash != NULL ? (int)(slash - path) + 1 : 0;
}

int temporary_file_create_beside(Temporary file, const char *target) {
    int descriptor = create_in(file, target, directory_length(target), ".");
    if (descriptor >= 0) {
        take_permissions(descriptor, target);
    }
    return descriptor;
}

bool temporary_file_replace(Temporary file, const char *target) {
    exists[file] = rename(paths[file], target) != 0;
    return !exists[file];
}
