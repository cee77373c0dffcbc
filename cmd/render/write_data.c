#include "progress.h"
#include "results.h"

#include <data/data.h>
#include <stdlib.h>

typedef struct DataWriter {
    const Job *job;
    Output *output;
    Sink text;
    bool *introduced;
} DataWriter;

static Status write_frame(void *context, const Frame *frame) {
    DataWriter *writer = context;
    const Cast *cast = run_cast(writer->job->run);
    if (writer->job->options->format->kind == FORMAT_JSONL) {
        jsonl_write_frame(&writer->text, cast, frame, writer->introduced);
    } else if (frame->column_count > 0) {
        columns_write_frame(&writer->text, frame);
    } else {
        csv_write_frame(&writer->text, cast, frame);
    }
    sink_flush(&writer->text);
    /* Closing the output says why. */
    return writer->output->error == 0 ? STATUS_DONE : STATUS_FAILED;
}

static Status write_frames(Job *job, DataWriter *writer) {
    writer->introduced = calloc((size_t)job->scene->body_count, sizeof(bool));
    if (writer->introduced == NULL) {
        return complain_of_memory();
    }
    if (job->columns.count > 0) {
        columns_write_header(&writer->text, job->scene->quantities + job->columns.first,
                             job->columns.count);
    } else if (job->options->format->kind == FORMAT_CSV) {
        csv_write_header(&writer->text);
    }
    Status status = job_play_asked(job, write_frame, writer);
    free(writer->introduced);
    return status;
}

static Status write_hash(Job *job, Sink *text) {
    Status status = job_advance(job);
    if (status == STATUS_DONE) {
        progress_clear();
        hash_write(text, run_hash(job->run));
        sink_flush(text);
    }
    return status;
}

Status write_data(Job *job, Output *output) {
    DataWriter writer = {job, output, {.writer = output_write, .context = output}, NULL};
    Status status = job_start(job);
    if (status == STATUS_DONE) {
        bool is_hash = job->options->format->kind == FORMAT_HASH;
        status = is_hash ? write_hash(job, &writer.text) : write_frames(job, &writer);
    }
    job_finish(job);
    return status;
}
