#include "temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static const int ENDING_SIGNALS[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM, SIGALRM,
                                     SIGUSR1, SIGUSR2, SIGXCPU, SIGABRT};

enum { NEW_FILE_PERMISSIONS = 0666, ALL_PERMISSIONS = 0777 };

/* Global, because a signal handler has no other way to find it. */
static char temporary_path[PATH_MAX];
static volatile sig_atomic_t temporary_exists;

void temporary_file_remove(void) {
    if (temporary_exists) {
        unlink(temporary_path);
        temporary_exists = false;
    }
}

static void remove_and_end(int signal_number) {
    temporary_file_remove();
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* A signal that is ignored, as under nohup, stays ignored. */
static void catch_ending_signals(void) {
    struct sigaction action = {.sa_handler = remove_and_end};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof ENDING_SIGNALS / sizeof *ENDING_SIGNALS; i++) {
        struct sigaction earlier;
        if (sigaction(ENDING_SIGNALS[i], NULL, &earlier) == 0 && earlier.sa_handler == SIG_DFL) {
            sigaction(ENDING_SIGNALS[i], &action, NULL);
        }
    }
}

/* No signal may come between making the file and noting that it exists. */
static int create_and_note(void) {
    sigset_t all;
    sigset_t earlier;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &earlier);
    int descriptor = mkstemp(temporary_path);
    temporary_exists = descriptor >= 0;
    sigprocmask(SIG_SETMASK, &earlier, NULL);
    return descriptor;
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

int temporary_file_create(const char *target) {
    int length = snprintf(temporary_path, sizeof temporary_path, "%.*s.moonphys-XXXXXX",
                          directory_length(target), target);
    if (length >= (int)sizeof temporary_path) {
        errno = ENAMETOOLONG;
        return -1;
    }
    catch_ending_signals();
    int descriptor = create_and_note();
    if (descriptor >= 0) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
        take_permissions(descriptor, target);
    }
    return descriptor;
}

bool temporary_file_replace(const char *target) {
    if (rename(temporary_path, target) != 0) {
        return false;
    }
    temporary_exists = false;
    return true;
}
