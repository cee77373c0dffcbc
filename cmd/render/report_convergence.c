/* --converge: each value with its likely error, and how long the picture is right. */
#include "pictures/shoot.h"
#include "results.h"

#include <math.h>
#include <study/converge.h>

enum { MOST_DIGITS = 17, ERROR_DIGITS = 2 };

typedef struct Report {
    const Job *job;
    Output *output;
    int finest; /* how many times shorter the last run's steps were */
} Report;

/* By multiplying, so that it is the same on every machine. */
static double power_of_ten_below(double size, int *exponent) {
    double power = 1;
    for (*exponent = 0; power > size; --*exponent) {
        power /= 10;
    }
    for (; power * 10 <= size; ++*exponent) {
        power *= 10;
    }
    return power;
}

/* The value is shown to the error's last digit, and the error is rounded up to cover that too. */
static void print_estimate(Output *output, Estimate estimate) {
    int digits = MOST_DIGITS;
    if (estimate.error > 0) {
        int error_exponent = 0;
        int value_exponent = 0;
        double unit = power_of_ten_below(estimate.error, &error_exponent) / 10;
        power_of_ten_below(fmax(fabs(estimate.value), estimate.error), &value_exponent);
        digits = value_exponent - error_exponent + ERROR_DIGITS;
        estimate.error = ceil(estimate.error / unit + 0.5) * unit;
    }
    output_print(output, "%.*g ± %.*g", digits, estimate.value + 0.0, ERROR_DIGITS, estimate.error);
}

static void print_line(Report report, int line, const char *name, const SceneQuantity *quantity,
                       const char *unit, Estimate estimate) {
    Output *output = report.output;
    if (report.job->options->quiet && !isnan(estimate.error)) {
        return;
    }
    print_place(report.job, line, output);
    output_print(output, quantity != NULL ? "%s: %s " : "%s ", name,
                 quantity != NULL ? quantity->text : "");
    if (!estimate.has_any_value) {
        output_print(output, "has no value\n");
    } else if (isnan(estimate.error)) {
        output_print(output, "does not converge, even at steps %d times shorter\n", report.finest);
    } else {
        output_print(output, "= ");
        print_estimate(output, estimate);
        output_print(output, "%s%s\n", space_before(unit), unit);
    }
}

static void print_values(Report report, const Estimate *estimates) {
    const Description *scene = report.job->scene;
    for (int i = 0; i < scene->study.solve_count; i++) {
        const SceneSolve *solve = &scene->study.solves[i];
        print_line(report, solve->line, solve->param, NULL, "", *estimates++);
    }
    for (int i = 0; i < scene->measure_count; i++) {
        const SceneMeasure *measure = &scene->measures[i];
        print_line(report, scene->quantities[measure->watch.value].line, measure->name, NULL,
                   measure->unit, *estimates++);
    }
    for (int i = 0; i < scene->expectation_count; i++) {
        const SceneExpectation *expectation = &scene->expectations[i];
        const SceneQuantity *quantity = &scene->quantities[expectation->watch.value];
        print_line(report, expectation->line, expectation->name, quantity, quantity->unit,
                   *estimates++);
    }
}

static void print_picture(Report report, const Convergence *convergence) {
    bool is_right = convergence->first_astray == SCENE_NONE;
    if (is_right && report.job->options->quiet) {
        return;
    }
    print_place(report.job, 0, report.output);
    output_print(report.output, "the picture is right to a pixel until %g s",
                 convergence->right_until);
    if (is_right) {
        output_print(report.output, ", its end\n");
    } else {
        output_print(report.output, "; after that it cannot be trusted, first for %s\n",
                     report.job->scene->bodies[convergence->first_astray].name);
    }
}

Status report_convergence(Job *job, Output *output) {
    double pixel = 0;
    Status status = shoot_for_pixel_size(job, &pixel);
    if (status != STATUS_DONE) {
        return status;
    }
    Question question = job_question(job);
    Convergence convergence =
        study_converge(&job->arena, &question, job->solves, &job->pins, pixel);
    if (convergence.is_out_of_memory) {
        return complain_of_memory();
    }
    if (convergence.runs < CONVERGE_USUAL_RUNS) {
        print_place(job, 0, output);
        output_print(
            output,
            "the runs do not converge: at steps %d times shorter the run fails, or a solve "
            "has no answer\n",
            1 << convergence.runs);
        return STATUS_DONE;
    }
    Report report = {job, output, 1 << (convergence.runs - 1)};
    print_values(report, convergence.estimates);
    print_picture(report, &convergence);
    return STATUS_DONE;
}
