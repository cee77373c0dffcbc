/* Starts the command, and fills the gaps between POSIX and WASI. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>

/* wasi-libc's: it fetches the arguments and calls main. */
int __main_void(void);

/* Ends through WASI's proc_exit, after which the instance is of no use. */
EXPORT(void, command_run, (void)) {
    exit(__main_void());
}

/* wasi-libc would look for an opened directory that holds the path. The host takes it as typed. */
int __wasilibc_find_relpath(const char *path, const char **prefix, char **relative, size_t room);
int __wasilibc_find_relpath(const char *path, const char **prefix, char **relative, size_t room) {
    (void)room;
    *prefix = "";
    *relative = (char *)path;
    return 0;
}

char *realpath(const char *restrict path, char *restrict resolved) {
    errno = host_real_path(path, resolved, PATH_MAX);
    return errno == 0 ? resolved : NULL;
}

/* The host never closes a standard stream, so one can be its own copy. */
int fcntl(int descriptor, int command, ...) {
    return command == F_DUPFD_CLOEXEC ? descriptor : 0;
}
