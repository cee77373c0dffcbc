/* Each child takes the next piece that is free, and sends down its own pipe: the piece's number,
 * its output, a NUL, its messages, a NUL, and its status. The parent reads the pieces in order, so
 * a child that is far ahead waits on a full pipe, and memory stays bounded. */
#define _GNU_SOURCE      // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#define _DARWIN_C_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

#include "processes.h"

#include "options.h"
#include "progress.h"
#include "signals.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

/* A child can work on a piece of this much output without waiting for its turn. */
enum { CHILD_BUFFER_BYTES = 8 << 20 };

enum { UNREAD = -1, NO_MORE = -2 };

typedef struct Child {
    FILE *pipe;
    int piece; /* that it is sending, or one of those two */
} Child;

int core_count(void) {
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

static bool send_piece(Work work, int piece, Output *output) {
    char *said = NULL;
    size_t length = 0;
    FILE *messages = open_memstream(&said, &length);
    if (messages == NULL || fwrite(&piece, sizeof piece, 1, output->stream) != 1 ||
        fflush(output->stream) != 0) {
        return false;
    }
    messages_divert(messages);
    Status status = work.do_piece(work.context, piece, output);
    bool is_sent = fclose(messages) == 0 && said != NULL &&
                   fprintf(output->stream, "%c%s%c%c", '\0', said, '\0', (char)status) > 0;
    free(said);
    return is_sent && output->error == 0;
}

static _Noreturn void be_a_child(Work work, atomic_int *next, int descriptor) {
    static char buffer[CHILD_BUFFER_BYTES];
    Output output = {.stream = fdopen(descriptor, "w")};
    bool is_well =
        output.stream != NULL && setvbuf(output.stream, buffer, _IOFBF, sizeof buffer) == 0;
    progress_disable();
    for (int piece = 0; is_well && (piece = atomic_fetch_add(next, 1)) < work.first + work.count;) {
        is_well = send_piece(work, piece, &output);
    }
    /* Not exit, which would write the parent's buffers a second time. */
    _exit(is_well && fflush(output.stream) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

/* A child keeps no reading end open, so that it learns if the parent is gone. */
static bool add_child(Work work, atomic_int *next, Child *children, int count) {
    int ends[2];
    if (pipe(ends) != 0) {
        return false;
    }
    children[count] = (Child){fdopen(ends[0], "r"), UNREAD};
    sigset_t earlier = signals_hold();
    pid_t process = children[count].pipe != NULL ? fork() : -1;
    if (process == 0) {
        signals_forget_children();
        signals_tidy_with(NULL);
        signals_release(&earlier);
        for (int i = 0; i <= count; i++) {
            close(fileno(children[i].pipe));
        }
        be_a_child(work, next, ends[1]);
    }
    if (process > 0) {
        signals_add_child(process);
    } else {
        (void)(children[count].pipe != NULL ? fclose(children[count].pipe) : close(ends[0]));
    }
    signals_release(&earlier);
    close(ends[1]);
    return process > 0;
}

/* A child names its next piece as soon as it has sent the last, so this waits only briefly. */
static Child *sender_of(Child *children, int count, int piece) {
    for (Child *child = children; child < children + count; child++) {
        if (child->piece == UNREAD && fread(&child->piece, sizeof piece, 1, child->pipe) != 1) {
            child->piece = NO_MORE;
        }
        if (child->piece == piece) {
            child->piece = UNREAD;
            return child;
        }
    }
    return NULL;
}

/* Up to the next NUL. */
static void pass_on(FILE *pipe, SinkWriter *writer, void *context) {
    Sink sink = {.writer = writer, .context = context};
    for (int byte = getc(pipe); byte > 0 && sink.error == 0; byte = getc(pipe)) {
        sink_put_bytes(&sink, &(char){(char)byte}, 1);
    }
    sink_flush(&sink);
}

static int write_message(void *context, const char *bytes, size_t length) {
    (void)context;
    fwrite(bytes, 1, length, message_stream());
    return 0;
}

/* False if its child was lost. */
static bool take_piece(Child *child, Output *output, Tally *tally) {
    pass_on(child->pipe, output_write, output);
    if (output->error != 0) {
        return true;
    }
    pass_on(child->pipe, write_message, NULL);
    int status = getc(child->pipe);
    if (status != EOF) {
        tally_add(tally, (Status)status);
    }
    return status != EOF;
}

bool processes_run(Work work, int process_count, Output *output, Tally *tally) {
    atomic_int *next =
        mmap(NULL, sizeof *next, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (next == MAP_FAILED) {
        return false;
    }
    atomic_init(next, work.first);
    Child children[MOST_JOBS];
    int count = 0;
    while (count < process_count && add_child(work, next, children, count)) {
        count++;
    }
    progress_enter_part(0, 1);
    while (count > 0 && tally->done < work.count && output->error == 0) {
        Child *child = sender_of(children, count, work.first + tally->done);
        if (child == NULL || !take_piece(child, output, tally)) {
            tally->status = complain(STATUS_FAILED, THE_COMMAND,
                                     "the process for run %d was ended, or ran out of memory; "
                                     "fewer --jobs need less",
                                     work.first + tally->done + 1);
            break;
        }
        output_flush(output);
        progress_show("simulating", (double)tally->done / work.count);
    }
    signals_end_children();
    for (int i = 0; i < count; i++) {
        fclose(children[i].pipe);
    }
    munmap(next, sizeof *next);
    return count > 0;
}
