/* Starts the command, and fills the gaps between POSIX and WASI. */
#include "host.h"

#include <errno.h>
#include <fcntl.h>
#include <getopt.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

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

char *realpath(const char *restrict name, char *restrict resolved) {
    errno = host_real_path(name, resolved, PATH_MAX);
    return errno == 0 ? resolved : NULL;
}

/* The host never closes a standard stream, so one can be its own copy. */
int fcntl(int fd, int cmd, ...) {
    return cmd == F_DUPFD_CLOEXEC ? fd : 0;
}

/* The linker sends the command's calls here. wasi-libc's would take a lone "-" for the end of the
 * flags, where glibc's hands it over as any other operand. */
int __real_getopt_long(int count, char *const *words, const char *letters,
                       const struct option *names, int *index);
int __wrap_getopt_long(int count, char *const *words, const char *letters,
                       const struct option *names, int *index);
int __wrap_getopt_long(int count, char *const *words, const char *letters,
                       const struct option *names, int *index) {
    if (optind < count && strcmp(words[optind], "-") == 0) {
        optarg = words[optind++];
        return 1;
    }
    return __real_getopt_long(count, words, letters, names, index);
}
