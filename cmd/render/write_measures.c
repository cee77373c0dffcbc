/* -f measures: a row a run, with its swept and solved params and then its measures. */
#include "results.h"
#include "sweeping.h"

#include <data/data.h>
#include <math.h>

static void write_header(const Description *scene, Output *output) {
    Sink text = {.writer = output_write, .context = output};
    CsvRow row = {.sink = &text};
    for (int i = 0; i < scene->study.sweep_count; i++) {
        csv_add_text(&row, scene->study.sweeps[i].param);
    }
    for (int i = 0; i < scene->study.solve_count; i++) {
        csv_add_text(&row, scene->study.solves[i].param);
    }
    for (int i = 0; i < scene->measure_count; i++) {
        csv_add_text(&row, scene->measures[i].name);
    }
    csv_end_row(&row);
    sink_flush(&text);
}

/* Without a run, the measures are empty. */
static void write_row(const Job *job, const Run *run, Output *output) {
    const Description *written = job->written->scene;
    Sink text = {.writer = output_write, .context = output};
    CsvRow row = {.sink = &text};
    for (int i = 0; i < written->study.sweep_count + written->study.solve_count; i++) {
        csv_add_number(&row, i < job->pins.count ? job->pins.items[i].value : NAN);
    }
    for (int i = 0; i < written->measure_count; i++) {
        double value = NAN;
        if (run != NULL) {
            run_measure(run, i, &value);
        }
        /* Adding zero turns -0 into 0. */
        csv_add_number(&row, value + 0.0);
    }
    csv_end_row(&row);
    sink_flush(&text);
}

/* Its empty cell is most often a swing about some other level than 0. */
static void warn_of_periods(const Job *job) {
    const Description *scene = job->scene;
    for (int i = 0; i < scene->measure_count && !job->options->quiet; i++) {
        const SceneMeasure *measure = &scene->measures[i];
        double value = NAN;
        run_measure(job->run, i, &value);
        if (measure->take == SCENE_TAKE_PERIOD && isnan(value)) {
            give_warning((Place){scene->file_name, scene->quantities[measure->watch.value].line},
                         "%s has no value: " PERIOD_NEEDS, measure->name);
        }
    }
}

static Status write_measured_row(Job *job, Output *output) {
    Status status = job_start(job);
    status = status == STATUS_DONE ? job_measure(job) : status;
    if (status == STATUS_DONE) {
        warn_of_periods(job);
        write_row(job, job->run, output);
    }
    return status;
}

static void write_failed_row(const Job *job, Output *output) {
    write_row(job, NULL, output);
}

Status write_measures(const Job *written, Output *output) {
    const Description *scene = written->scene;
    if (scene->measure_count + scene->study.solve_count + scene->study.sweep_count == 0) {
        return complain(STATUS_BAD_INPUT, (Place){scene->file_name, 0},
                        "-f measures has nothing to write; add a [measure NAME] with a value, such "
                        "as ball.y");
    }
    if (written->options->shard == 1) {
        write_header(scene, output);
    }
    return run_each(written, (Task){write_measured_row, write_failed_row}, output).status;
}
