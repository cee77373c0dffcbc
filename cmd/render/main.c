/* moonphys-render: scene files in; a replay, data or a report out. */
#include "progress.h"
#include "results.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <unistd.h>

static Status write_result(Job *jobs, const Options *options, Output *output) {
    if (is_report(options)) {
        Status status = STATUS_DONE;
        for (size_t i = 0; i < options->scenes.count; i++) {
            status = worse_of(status, write_reports(&jobs[i], output));
        }
        return status;
    }
    if (options->format->is_picture) {
        return write_pictures(jobs, options->scenes.count, output);
    }
    return write_data(jobs, output);
}

/* Rows that scroll past on the terminal show their own progress, but for those of measures. */
static bool wants_progress(const Options *options, const Output *output) {
    const Format *format = options->format;
    bool streams = !is_report(options) && format->kind != FORMAT_MEASURES &&
                   (format->is_table || format->kind == FORMAT_JSONL);
    return !options->quiet && !(streams && options->at == NULL && output->is_terminal);
}

static Status run_jobs(Job *jobs, const Options *options) {
    Output output;
    Status status = output_open(&output, options->output);
    if (status != STATUS_DONE) {
        return status;
    }
    if (wants_progress(options, &output)) {
        progress_enable();
    }
    status = output_close(&output, write_result(jobs, options, &output));
    progress_clear();
    if (options->stats && status <= STATUS_NOT_MET) {
        fprintf(stderr, "bytes     %" PRIu64 "\n", output.byte_count);
    }
    return status;
}

/* All are loaded first, so that one run tells every error, and a bad scene writes nothing. */
static Status run_scenes(Arena *arena, const Options *options) {
    size_t count = options->scenes.count;
    Job *jobs = ARENA_NEW(arena, Job, count);
    if (jobs == NULL) {
        return complain_of_memory();
    }
    Status status = STATUS_DONE;
    for (size_t i = 0; i < count; i++) {
        status = worse_of(status, job_load(&jobs[i], options, options->scenes.items[i]));
    }
    if (status == STATUS_DONE) {
        status = run_jobs(jobs, options);
    }
    for (size_t i = 0; i < count; i++) {
        job_free(&jobs[i]);
    }
    return status;
}

static Status answer(const Options *options) {
    Output output;
    Status status =
        output_open(&output, options->help || options->version ? NULL : options->output);
    if (status != STATUS_DONE) {
        return status;
    }
    if (options->help) {
        output_print(&output, "%s", HELP);
    } else if (options->version) {
        output_print(&output, PROGRAM_NAME " " MOONPHYS_VERSION "\n");
    } else {
        status = write_example(options->example, &output);
    }
    return output_close(&output, status);
}

/* A file of ours that took the number of a closed stream would receive what is meant for that.
 * Writes to the stand-in still fail. */
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            open("/dev/null", O_RDONLY);
        }
    }
}

int main(int argc, char **argv) {
    fill_closed_streams();
    /* A closed pipe or a file over its size limit is then a write that fails, like any other. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    /* If this were inherited as ignored, how ffmpeg ended would be lost. */
    signal(SIGCHLD, SIG_DFL);
    /* Whole lines, so that the messages of runs side by side do not mix. */
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);

    Arena arena = {0};
    Options options;
    Status status = options_read(&arena, argc, argv, &options);
    if (status == STATUS_DONE && !options.help && !options.version) {
        status = refuse_overwriting(&options);
    }
    if (status == STATUS_DONE) {
        bool only_asks = options.help || options.version || options.example != NULL;
        status = only_asks ? answer(&options) : run_scenes(&arena, &options);
    }
    arena_free(&arena);
    return (int)status;
}
