#include "ffmpeg.h"

#include "signals.h"
#include "temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { READ_END, WRITE_END, LONGEST_LOG_LINE = 300 };

Status ffmpeg_find(void) {
    const char *rest = getenv("PATH");
    rest = rest != NULL ? rest : "/bin:/usr/bin";
    for (;;) {
        int length = (int)strcspn(rest, ":");
        char path[PATH_MAX];
        snprintf(path, sizeof path, "%.*s%sffmpeg", length, rest, length > 0 ? "/" : "");
        if (access(path, X_OK) == 0) {
            return STATUS_DONE;
        }
        if (rest[length] == '\0') {
            return complain(STATUS_FAILED, THE_COMMAND,
                            "gif and mp4 need ffmpeg, which is not on the PATH; install it "
                            "(Debian and Ubuntu: apt install ffmpeg), or write svg or html");
        }
        rest += length + 1;
    }
}

static bool open_pipe(int ends[2]) {
    return pipe(ends) == 0 && fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC) == 0;
}

/* No signal may come between starting the child and noting it. Returns 0 or an errno. */
static int spawn_writer(pid_t *process, const char *const *arguments,
                        const posix_spawn_file_actions_t *actions) {
    posix_spawnattr_t attributes;
    int error = posix_spawnattr_init(&attributes);
    if (error != 0) {
        return error;
    }
    sigset_t earlier = signals_hold();
    posix_spawnattr_setsigmask(&attributes, &earlier);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);
    error = posix_spawnp(process, arguments[0], actions, &attributes, (char **)arguments, environ);
    if (error == 0) {
        signals_add_child(*process);
    }
    signals_release(&earlier);
    posix_spawnattr_destroy(&attributes);
    return error;
}

/* Returns 0 or an errno. */
static int spawn(pid_t *process, const char *const *arguments, int input, int log) {
    posix_spawn_file_actions_t actions;
    int error = posix_spawn_file_actions_init(&actions);
    if (error != 0) {
        return error;
    }
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO && error == 0; stream++) {
        int source = stream == STDIN_FILENO ? input : log;
        error = posix_spawn_file_actions_adddup2(&actions, source, stream);
    }
    if (error == 0) {
        error = spawn_writer(process, arguments, &actions);
    }
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

/* The log is a pipe, which can still tell of a full disk. It is read only at the end, so it drops
 * what it has no room for. */
Status ffmpeg_start(Ffmpeg *ffmpeg, const char *const *arguments) {
    int feed[] = {-1, -1};
    int log[] = {-1, -1};
    pid_t process = 0;
    int error = open_pipe(feed) && open_pipe(log) && fcntl(log[WRITE_END], F_SETFL, O_NONBLOCK) == 0
                    ? spawn(&process, arguments, feed[READ_END], log[WRITE_END])
                    : errno;
    close(feed[READ_END]);
    close(log[WRITE_END]);
    *ffmpeg = (Ffmpeg){process, feed[WRITE_END], log[READ_END], false};
    if (error != 0) {
        close(ffmpeg->feed);
        close(ffmpeg->log);
        return complain(STATUS_FAILED, THE_COMMAND, "cannot start ffmpeg: %s", strerror(error));
    }
    return STATUS_DONE;
}

void ffmpeg_feed(Ffmpeg *ffmpeg, const void *bytes, size_t length) {
    for (size_t sent = 0; sent < length && !ffmpeg->has_stopped_reading;) {
        ssize_t count = write(ffmpeg->feed, (const char *)bytes + sent, length - sent);
        ffmpeg->has_stopped_reading = count < 0;
        sent += (size_t)count;
    }
}

Status ffmpeg_finish(Ffmpeg *ffmpeg, Status status) {
    close(ffmpeg->feed);
    int ending = 0;
    bool succeeded = waitpid(ffmpeg->process, &ending, 0) >= 0 && WIFEXITED(ending) &&
                     WEXITSTATUS(ending) == 0 && !ffmpeg->has_stopped_reading;
    signals_forget_children();
    if (!succeeded && status == STATUS_DONE) {
        char line[LONGEST_LOG_LINE] = {0};
        bool gave_reason = read(ffmpeg->log, line, sizeof line - 1) > 0;
        line[strcspn(line, "\r\n")] = '\0';
        status = complain(STATUS_FAILED, THE_COMMAND, "ffmpeg failed: %s",
                          gave_reason ? line : "it stopped early and gave no reason");
    }
    close(ffmpeg->log);
    return status;
}
