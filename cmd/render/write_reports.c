/* Makes the runs that --compare, --check and --converge report on. */
#include "results.h"
#include "sweeping.h"

#include <base/span.h>
#include <errno.h>

void print_place(const Job *job, int line, Output *output) {
    output_print(output, line > 0 ? "%s:%d: " : "%s: ", job->scene->file_name, line);
    if (job->params != NULL) {
        output_print(output, "with %s: ", job->params);
    }
}

static Status check_started(Job *job, Output *output) {
    Status status = job_advance(job);
    return status == STATUS_DONE ? report_expectations(job, output) : status;
}

static Status check_run(Job *job, Output *output) {
    Status status = job_start(job);
    return status == STATUS_DONE ? check_started(job, output) : status;
}

static Status check_each(const Job *written, Output *output) {
    const Description *scene = written->scene;
    Tally tally = run_each(written, (Task){check_run, NULL}, output);
    if (scene->study.sweep_count > 0 && !written->options->quiet) {
        output_print(output, "%s: %d of %d runs %s\n", scene->file_name, tally.done - tally.failed,
                     scene->study.run_count,
                     scene->expectation_count > 0 ? "met every expectation"
                                                  : "ran to the end, and have no [expect]");
    }
    return tally.status;
}

/* Without a sweep, one run serves --check as well. */
static Status compare_snapshots(const Job *written, FILE *earlier, const char *name, bool checks,
                                Output *output) {
    Job job;
    Status status = job_open(&job, written, (Pins){0});
    status = status == STATUS_DONE ? job_solve(&job) : status;
    status = status == STATUS_DONE ? job_start(&job) : status;
    if (status == STATUS_DONE) {
        status = report_comparison(&job, earlier, name, output);
        if (status <= STATUS_NOT_MET && checks) {
            status = worse_of(status, check_started(&job, output));
        }
    }
    job_finish(&job);
    job_free(&job);
    return status;
}

/* A file whose name does not say is a table if a name or a quote begins it. */
static bool holds_a_table(const Options *options, FILE *earlier) {
    const char *extension = extension_of(options->compare);
    const Format *format = extension != NULL ? format_named(extension) : NULL;
    format = options->format != NULL ? options->format : format;
    if (format != NULL) {
        return format->is_table;
    }
    int first = ungetc(getc(earlier), earlier);
    return first == '"' || is_ascii_letter((char)first);
}

static Status compare(const Job *written, bool *owes_check, Output *output) {
    const char *path = written->options->compare;
    FILE *earlier = is_standard_stream(path) ? stdin : fopen(path, "rb");
    if (earlier == NULL) {
        return errno == ENOMEM
                   ? complain_of_memory()
                   : complain(STATUS_BAD_INPUT, (Place){path, 0},
                              "cannot read it: %s; -o FILE.jsonl writes a file to compare with",
                              strerror(errno));
    }
    const char *name = earlier == stdin ? STANDARD_INPUT_NAME : path;
    bool is_table = holds_a_table(written->options, earlier);
    bool checks = *owes_check && !is_table && written->scene->study.sweep_count == 0;
    Status status = is_table ? report_table_comparison(written, earlier, name, output)
                             : compare_snapshots(written, earlier, name, checks, output);
    *owes_check &= !checks;
    if (earlier != stdin) {
        fclose(earlier);
    }
    return status;
}

Status write_reports(const Job *written, Output *output) {
    const Options *options = written->options;
    bool owes_check = options->check;
    Status status = options->compare != NULL ? compare(written, &owes_check, output) : STATUS_DONE;
    if (status <= STATUS_NOT_MET && owes_check) {
        status = worse_of(status, check_each(written, output));
    }
    if (status <= STATUS_NOT_MET && options->converge) {
        status =
            worse_of(status, run_each(written, (Task){report_convergence, NULL}, output).status);
    }
    return status;
}
