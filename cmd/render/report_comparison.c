#include "buffer.h"
#include "results.h"
#include "snapshots/json_memory.h"

#include <data/data.h>
#include <stdlib.h>

typedef struct Comparer {
    const Job *job;
    Output *output;
    const char *file_name;
    Comparison comparison;
    bool *introduced;
    Buffer ours;
    int frame_count;
} Comparer;

Status tell_finding(const Comparison *comparison, Finding finding, const char *name,
                    Output *output) {
    Place place = {name, comparison->earlier.number};
    switch (finding) {
    case FOUND_SAME:
        return STATUS_DONE;
    case FOUND_DIFFERENCE:
        output_print(output, "FAIL %s:%d: %s\n", place.file, place.line > 0 ? place.line : 1,
                     comparison->message);
        return STATUS_NOT_MET;
    case FOUND_BAD_FILE:
        return complain(STATUS_BAD_INPUT, place, "%s", comparison->message);
    default:
        return complain_of_memory();
    }
}

static Status tell(const Comparer *comparer, Finding finding) {
    return tell_finding(&comparer->comparison, finding, comparer->file_name, comparer->output);
}

static Status compare_frame(void *context, const Frame *frame) {
    Comparer *comparer = context;
    Buffer *ours = &comparer->ours;
    Sink sink = {.writer = buffer_write, .context = ours};
    ours->length = 0;
    jsonl_write_frame(&sink, run_cast(comparer->job->run), frame, comparer->introduced);
    if (!sink_flush(&sink)) {
        return complain_of_memory();
    }
    comparer->frame_count++;
    size_t length = ours->length - strlen("\n");
    return tell(comparer, comparison_take(&comparer->comparison, ours->bytes, length));
}

static Status compare_all(Job *job, Comparer *comparer) {
    json_end_without_memory();
    Status status = job_play_asked(job, compare_frame, comparer);
    if (status == STATUS_DONE) {
        status = tell(comparer, comparison_end(&comparer->comparison));
    }
    if (status == STATUS_DONE && !job->options->quiet) {
        output_print(comparer->output, "ok   %s: %d %s; the largest difference is %.3g\n",
                     comparer->file_name, comparer->frame_count,
                     comparer->frame_count == 1 ? "snapshot matches" : "snapshots match",
                     comparer->comparison.largest_difference);
    }
    return status;
}

Status report_comparison(Job *job, FILE *earlier, const char *name, Output *output) {
    Comparer comparer = {
        .job = job,
        .output = output,
        .file_name = name,
        .comparison = {.earlier.file = earlier, .tolerance = job->options->tolerance},
        .introduced = calloc((size_t)job->scene->body_count, sizeof(bool)),
    };
    Status status =
        comparer.introduced != NULL ? compare_all(job, &comparer) : complain_of_memory();
    free(comparer.introduced);
    arena_free(&comparer.ours.arena);
    line_reader_free(&comparer.comparison.earlier);
    return status;
}
