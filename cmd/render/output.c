#include "output.h"

#include "options.h"
#include "progress.h"
#include "temporary_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_LINKS = 40, BUFFER_BYTES = 1 << 16 };

static void note_failure(Output *output) {
    if (output->error == 0) {
        output->error = errno != 0 ? errno : EIO;
    }
}

/* A reader that has seen enough, such as head, is no news to the user. */
static Status complain_of_failure(const Output *output) {
    if (output->error == EPIPE) {
        return STATUS_FAILED;
    }
    return complain(STATUS_FAILED, THE_COMMAND, "cannot write %s: %s", output->name,
                    strerror(output->error));
}

/* Such a name stands for a file that the caller has opened, perhaps to append to it. */
static bool names_a_descriptor(const char *path) {
    return strncmp(path, "/dev/fd/", strlen("/dev/fd/")) == 0 ||
           strncmp(path, "/proc/", strlen("/proc/")) == 0;
}

static bool write_path(char path[PATH_MAX], int from, const char *rest) {
    if (snprintf(path + from, (size_t)(PATH_MAX - from), "%s", rest) >= PATH_MAX - from) {
        errno = ENAMETOOLONG;
        return false;
    }
    return true;
}

/* Unlike realpath, this also follows a link to a file that does not exist yet. */
static bool follow_links(const char *start, char path[PATH_MAX]) {
    bool fits = write_path(path, 0, start);
    for (int i = 0; i < MOST_LINKS && fits; i++) {
        char link[PATH_MAX];
        ssize_t length = names_a_descriptor(path) ? -1 : readlink(path, link, sizeof link - 1);
        if (length < 0) {
            return true;
        }
        link[length] = '\0';
        fits = write_path(path, link[0] == '/' ? 0 : directory_length(path), link);
    }
    errno = fits ? ELOOP : ENAMETOOLONG;
    return false;
}

static bool is_standard_output(const struct stat *file) {
    struct stat standard;
    return fstat(STDOUT_FILENO, &standard) == 0 && standard.st_dev == file->st_dev &&
           standard.st_ino == file->st_ino;
}

static int open_descriptor(Output *output, const char *path) {
    if (!follow_links(path, output->target)) {
        return -1;
    }
    struct stat file;
    bool exists = stat(path, &file) == 0;
    if (names_a_descriptor(output->target) || (exists && !S_ISREG(file.st_mode))) {
        return exists && is_standard_output(&file) ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                                                   : open(path, O_WRONLY | O_APPEND | O_CLOEXEC);
    }
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT) {
        return -1;
    }
    output->replaces = true;
    return temporary_file_create_beside(TEMPORARY_OUTPUT, output->target);
}

Status output_open(Output *output, const char *path) {
    static char buffer[BUFFER_BYTES];
    *output = (Output){.name = "standard output", .stream = stdout};
    if (path != NULL && !is_standard_stream(path)) {
        int descriptor = open_descriptor(output, path);
        output->name = path;
        output->stream = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    }
    if (output->stream == NULL) {
        note_failure(output);
        temporary_file_remove(TEMPORARY_OUTPUT);
        return complain_of_failure(output);
    }
    output->is_terminal = isatty(fileno(output->stream));
    setvbuf(output->stream, buffer, output->is_terminal ? _IOLBF : _IOFBF, sizeof buffer);
    return STATUS_DONE;
}

int output_write(void *context, const char *bytes, size_t length) {
    Output *output = context;
    if (output->is_terminal) {
        progress_clear();
    }
    if (output->error == 0 && output->taker != NULL) {
        output->error = output->taker(output->taker_context, bytes, length);
    } else if (output->error == 0 && fwrite(bytes, 1, length, output->stream) < length) {
        note_failure(output);
    }
    output->byte_count += length;
    return output->error;
}

void output_print(Output *output, const char *format, ...) {
    progress_clear();
    va_list arguments;
    va_start(arguments, format);
    int length = vfprintf(output->stream, format, arguments);
    va_end(arguments);
    if (length < 0) {
        note_failure(output);
    } else {
        output->byte_count += (uint64_t)length;
    }
}

void output_flush(Output *output) {
    if (output->stream != NULL && !output->replaces && fflush(output->stream) != 0) {
        note_failure(output);
    }
}

Status output_close(Output *output, Status status) {
    bool replaces = output->replaces && (status == STATUS_DONE || output->is_whole);
    /* A full disk may show only now. Some file systems cannot sync, and say EINVAL. */
    if (fflush(output->stream) != 0 ||
        (replaces && fsync(fileno(output->stream)) != 0 && errno != EINVAL)) {
        note_failure(output);
    }
    if (output->stream != stdout && fclose(output->stream) != 0) {
        note_failure(output);
    }
    if (replaces && output->error == 0 &&
        !temporary_file_replace(TEMPORARY_OUTPUT, output->target)) {
        note_failure(output);
    }
    temporary_file_remove(TEMPORARY_OUTPUT);
    return output->error != 0 ? complain_of_failure(output) : status;
}
