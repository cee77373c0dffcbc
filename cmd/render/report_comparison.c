#include "compare/comparison.h"
#include "results.h"

#include <data/data.h>
#include <errno.h>
#include <stdlib.h>

typedef struct Comparer {
    const Job *job;
    Output *output;
    const char *file_name;
    Comparison comparison;
    bool *introduced;
    Line ours;
    int frame_count;
} Comparer;

static Status tell(const Comparer *comparer, Finding finding) {
    const Comparison *comparison = &comparer->comparison;
    Place place = {comparer->file_name, comparison->line_number};
    switch (finding) {
    case FOUND_SAME:
        return STATUS_DONE;
    case FOUND_DIFFERENCE:
        output_print(comparer->output, "FAIL %s:%d: %s\n", place.file,
                     place.line > 0 ? place.line : 1, comparison->message);
        return STATUS_NOT_MET;
    case FOUND_BAD_FILE:
        return complain(STATUS_BAD_INPUT, place, "%s", comparison->message);
    default:
        return complain_of_memory();
    }
}

static Status compare_frame(void *context, const Frame *frame) {
    Comparer *comparer = context;
    Line *ours = &comparer->ours;
    Sink text = {.writer = line_append, .context = ours};
    ours->length = 0;
    jsonl_write_frame(&text, run_cast(comparer->job->run), frame, comparer->introduced);
    sink_flush(&text);
    if (ours->out_of_memory) {
        return complain_of_memory();
    }
    ours->text[strcspn(ours->text, "\n")] = '\0';
    comparer->frame_count++;
    return tell(comparer, comparison_take(&comparer->comparison, ours->text));
}

static Status compare_all(Job *job, Comparer *comparer) {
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

Status report_comparison(Job *job, Output *output) {
    const char *path = job->options->compare;
    FILE *earlier = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (earlier == NULL) {
        return complain(STATUS_BAD_INPUT, (Place){path, 0},
                        "cannot read it: %s; -o FILE.jsonl writes a file to compare with",
                        strerror(errno));
    }
    Comparer comparer = {
        .job = job,
        .output = output,
        .file_name = earlier == stdin ? STANDARD_INPUT_NAME : path,
        .comparison = {.earlier = earlier, .tolerance = job->options->tolerance},
        .introduced = calloc((size_t)job->scene->body_count, sizeof(bool)),
    };
    Status status =
        comparer.introduced != NULL ? compare_all(job, &comparer) : complain_of_memory();
    free(comparer.introduced);
    free(comparer.ours.text);
    comparison_free(&comparer.comparison);
    if (earlier != stdin) {
        fclose(earlier);
    }
    return status;
}
