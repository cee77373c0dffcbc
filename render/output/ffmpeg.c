#include "ffmpeg.h"

#include "support/scratch_file.h"
#include "support/tell.h"
#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

#define LONGEST_PATH 4096
#define LONGEST_LOG_LINE 300

/* The child's descriptors: its input, the log twice, the result and the extra input. */
#define CHILD_DESCRIPTORS 5

bool ffmpeg_is_installed(const RenderListener *listener) {
    const char *rest = getenv("PATH");
    rest = rest ? rest : "/bin:/usr/bin";
    for (;;) {
        int length = (int)strcspn(rest, ":");
        char path[LONGEST_PATH];
        snprintf(path, sizeof path, "%.*s%sffmpeg", length, rest, length > 0 ? "/" : "");
        if (access(path, X_OK) == 0) {
            return true;
        }
        if (rest[length] == '\0') {
            return tell_error(listener,
                              "gif and mp4 need ffmpeg, which is not on the PATH; install it "
                              "(Debian and Ubuntu: apt install ffmpeg), or write svg or html");
        }
        rest += length + 1;
    }
}

/* Returns 0 or an error number. Each source is first copied out of the range that the child's
 * descriptors fill, so that none is overwritten before it is used. */
static int spawn(pid_t *process, const char *const *arguments,
                 const int sources[CHILD_DESCRIPTORS]) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    int copies[CHILD_DESCRIPTORS];
    int count = 0;
    for (; count < CHILD_DESCRIPTORS && error == 0; count++) {
        copies[count] = fcntl(sources[count], F_DUPFD_CLOEXEC, CHILD_DESCRIPTORS);
        error = posix_spawn_file_actions_adddup2(&actions, copies[count], count);
    }
    if (error == 0) {
        error = posix_spawnp(process, arguments[0], &actions, NULL, (char **)arguments, environ);
    }
    while (count > 0) {
        close(copies[--count]);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* The feed is a socket because, unlike a pipe, it can be written without risking SIGPIPE. */
bool ffmpeg_start(Ffmpeg *ffmpeg, const RenderListener *listener, const char *const *arguments,
                  FILE *result, FILE *extra_input) {
    *ffmpeg = (Ffmpeg){.listener = listener, .log = scratch_file_open()};
    if (!ffmpeg->log) {
        return tell_scratch_failure(listener);
    }
    int ends[2] = {-1, -1};
    int error = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == 0 ? 0 : errno;
    if (error == 0) {
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        int log = fileno(ffmpeg->log);
        const int sources[CHILD_DESCRIPTORS] = {ends[0], log, log, fileno(result),
                                                extra_input ? fileno(extra_input) : log};
        error = spawn(&ffmpeg->process, arguments, sources);
        close(ends[0]);
    }
    ffmpeg->feed = ends[1];
    if (error != 0) {
        close(ffmpeg->feed);
        fclose(ffmpeg->log);
        return tell_error(listener, "cannot start ffmpeg: %s", strerror(error));
    }
    return true;
}

bool ffmpeg_feed(const Ffmpeg *ffmpeg, const void *bytes, size_t length) {
    for (size_t sent = 0; sent < length;) {
        ssize_t count = send(ffmpeg->feed, (const char *)bytes + sent, length - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return false;
        }
        sent += count > 0 ? (size_t)count : 0;
    }
    return true;
}

static bool exits_well(const Ffmpeg *ffmpeg) {
    close(ffmpeg->feed);
    int status = 0;
    while (waitpid(ffmpeg->process, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

bool ffmpeg_finish(Ffmpeg *ffmpeg, bool fed_all) {
    bool succeeded = exits_well(ffmpeg) && fed_all;
    if (!succeeded) {
        char line[LONGEST_LOG_LINE] = "it stopped early and gave no reason";
        rewind(ffmpeg->log);
        if (fgets(line, sizeof line, ffmpeg->log)) {
            line[strcspn(line, "\r\n")] = '\0';
        }
        tell_error(ffmpeg->listener, "ffmpeg failed: %s", line);
    }
    fclose(ffmpeg->log);
    return succeeded;
}

void ffmpeg_abandon(Ffmpeg *ffmpeg) {
    exits_well(ffmpeg);
    fclose(ffmpeg->log);
}
