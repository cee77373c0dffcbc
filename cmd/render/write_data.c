/* The outputs that stream from one run, or in turn from each: jsonl, csv, contacts and the hash. */
#include "results.h"
#include "sizes.h"
#include "sweeping.h"

#include <data/data.h>

typedef struct DataWriter {
    Job *job;
    Output *output;
    Sink text;
    bool *introduced;
    Forecast forecast;
} DataWriter;

static Sink sink_to(Output *output) {
    return (Sink){.writer = output_write, .context = output};
}

static void write_columns(Sink *text, const Job *job, const Frame *frame) {
    CsvRow row = {.sink = text};
    for (int i = 0; i < job->swept_count; i++) {
        csv_add_number(&row, job->pins.items[i].value);
    }
    for (int i = 0; i < frame->column_count; i++) {
        csv_add_number(&row, frame->columns[i]);
    }
    csv_end_row(&row);
}

static void write_column_names(Sink *text, const Job *job, int sweep_count) {
    CsvRow row = {.sink = text};
    for (int i = 0; i < sweep_count; i++) {
        csv_add_text(&row, job->scene->study.sweeps[i].param);
    }
    for (int i = 0; i < job->columns.count; i++) {
        csv_add_text(&row, job->scene->quantities[job->columns.first + i].text);
    }
    csv_end_row(&row);
}

static Status write_frame(void *context, const Frame *frame) {
    DataWriter *writer = context;
    const Cast *cast = run_cast(writer->job->run);
    if (writer->job->options->format->kind == FORMAT_JSONL) {
        jsonl_write_frame(&writer->text, cast, frame, writer->introduced);
    } else if (frame->column_count > 0) {
        write_columns(&writer->text, writer->job, frame);
    } else {
        csv_write_frame(&writer->text, cast, frame);
    }
    sink_flush(&writer->text);
    /* Closing the output says why. */
    return writer->output->error == 0 ? STATUS_DONE : STATUS_FAILED;
}

static Status write_frames(Job *job, Output *output) {
    DataWriter writer = {job, output, sink_to(output),
                         .introduced = ARENA_NEW(&job->arena, bool, job->scene->body_count)};
    Status status = writer.introduced != NULL ? job_start(job) : complain_of_memory();
    if (status != STATUS_DONE) {
        return status;
    }
    if (job->columns.count > 0 && job->swept_count == 0) {
        write_column_names(&writer.text, job, 0);
    } else if (job->columns.count == 0 && job->options->format->kind == FORMAT_CSV) {
        csv_write_header(&writer.text);
    }
    return job_play_asked(job, write_frame, &writer);
}

static Status warn_and_write_frames(Job *job, Output *output) {
    warn_of_data_size(job, 1);
    return write_frames(job, output);
}

static Status write_hash(Job *job, Output *output) {
    Status status = job_start(job);
    status = status == STATUS_DONE ? job_advance(job) : status;
    if (status == STATUS_DONE) {
        Sink text = sink_to(output);
        hash_write(&text, run_hash(job->run));
        sink_flush(&text);
    }
    return status;
}

/* The last step may reach past the end. */
static void write_contact(void *context, const RunContact *contact) {
    DataWriter *writer = context;
    if (contact->time > writer->job->at) {
        return;
    }
    CsvRow row = {.sink = &writer->text};
    csv_add_number(&row, contact->time);
    csv_add_text(&row, contact->begins ? "begin" : "end");
    csv_add_text(&row, writer->job->scene->bodies[contact->a].name);
    csv_add_text(&row, writer->job->scene->bodies[contact->b].name);
    const double numbers[] = {contact->point.x,  contact->point.y, contact->normal.x,
                              contact->normal.y, contact->speed,   contact->impulse};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        /* Adding zero turns -0 into 0. */
        csv_add_number(&row, numbers[i] + 0.0);
    }
    csv_end_row(&row);
    writer->job->is_unwanted = !sink_flush(&writer->text);
    forecast_size(&writer->forecast, writer->job, (double)writer->output->byte_count,
                  contact->time);
}

static Status write_contacts(Job *job, Output *output) {
    DataWriter writer = {job, output, .text = sink_to(output)};
    sink_put(&writer.text, CONTACTS_HEADER "\n");
    job->contact = write_contact;
    job->contact_context = &writer;
    Status status = job_start(job);
    if (status == STATUS_DONE) {
        sink_flush(&writer.text);
        status = job_advance(job);
    }
    return status;
}

Status write_data(const Job *written, Output *output) {
    FormatKind format = written->options->format->kind;
    int sweep_count = written->scene->study.sweep_count;
    if (format == FORMAT_MEASURES) {
        return write_measures(written, output);
    }
    if (written->columns.count > 0 && sweep_count > 0 && !written->options->is_as_written) {
        /* A run may be far longer than the scene as written, so each may need its own warning. */
        bool has_warned = warn_of_data_size(written, written->scene->study.run_count);
        Sink text = sink_to(output);
        write_column_names(&text, written, sweep_count);
        sink_flush(&text);
        return run_each(written, (Task){has_warned ? write_frames : warn_and_write_frames, NULL},
                        output)
            .status;
    }
    return run_as_written(written,
                          format == FORMAT_HASH       ? write_hash
                          : format == FORMAT_CONTACTS ? write_contacts
                                                      : warn_and_write_frames,
                          output);
}
