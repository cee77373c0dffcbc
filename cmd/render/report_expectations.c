#include "results.h"

enum { USUAL_DIGITS = 7, ALL_DIGITS = 17, NUMBER_CAPACITY = 32 };

/* The numbers of one line share a precision and a unit. */
typedef struct Line {
    Output *output;
    int digits;
    const char *unit;
} Line;

static bool look_alike(double a, double b, int digits) {
    char a_text[NUMBER_CAPACITY];
    char b_text[NUMBER_CAPACITY];
    snprintf(a_text, sizeof a_text, "%.*g", digits, a);
    snprintf(b_text, sizeof b_text, "%.*g", digits, b);
    return strcmp(a_text, b_text) == 0;
}

/* Enough that a value which just misses is not printed as the bound it missed. */
static int digits_to_show(const SceneExpectation *expectation, RunVerdict verdict) {
    double missed = verdict.value < expectation->min ? expectation->min : expectation->max;
    int digits = USUAL_DIGITS;
    while (verdict.measured && !verdict.met && digits < ALL_DIGITS &&
           look_alike(verdict.value, missed, digits)) {
        digits++;
    }
    return digits;
}

static void print_number(const Line *line, const char *before, double number) {
    /* Adding zero turns -0 into 0. */
    output_print(line->output, "%s%.*g", before, line->digits, number + 0.0);
}

static void print_unit(const Line *line) {
    bool is_attached = *line->unit == '\0' || strncmp(line->unit, "°", strlen("°")) == 0;
    output_print(line->output, "%s%s", is_attached ? "" : " ", line->unit);
}

static void print_bounds(const Line *line, const SceneExpectation *expectation) {
    if (expectation->has_equals) {
        print_number(line, "", expectation->equals);
        bool is_count = *line->unit == '\0';
        if (is_count ? expectation->tolerance >= 1 : expectation->tolerance > 0) {
            output_print(line->output, " ± %g", expectation->tolerance);
        }
    } else if (expectation->max == DBL_MAX) {
        print_number(line, "at least ", expectation->min);
    } else if (expectation->min == -DBL_MAX) {
        print_number(line, "at most ", expectation->max);
    } else {
        print_number(line, "", expectation->min);
        print_number(line, " to ", expectation->max);
    }
    print_unit(line);
}

static void print_moment(const Line *line, const SceneExpectation *expectation) {
    static const char *const WORDS[] = {
        [SCENE_AT_END] = "at the end",
        [SCENE_ALWAYS] = "always",
        [SCENE_EVER] = "at some time",
    };
    if (expectation->moment == SCENE_AT_TIME) {
        output_print(line->output, " at %g s", expectation->time);
    } else {
        output_print(line->output, " %s", WORDS[expectation->moment]);
    }
}

static void print_measured(const Line *line, const Job *job, const SceneExpectation *expectation,
                           RunVerdict verdict) {
    if (!verdict.measured) {
        if (expectation->moment == SCENE_AT_TIME && expectation->time > job->at) {
            output_print(line->output, ", but the run ends at %g s", job->at);
        } else {
            output_print(line->output, ", but it is absent and has no value");
        }
        return;
    }
    print_number(line, ", measured ", verdict.value);
    print_unit(line);
    if (expectation->moment == SCENE_ALWAYS) {
        output_print(line->output, " at worst, at %g s", verdict.time);
    } else if (expectation->moment == SCENE_EVER) {
        output_print(line->output, "%s at %g s", verdict.met ? "" : " at best,", verdict.time);
    }
}

static void print_verdict(const Job *job, Output *output, const SceneExpectation *expectation,
                          RunVerdict verdict) {
    const SceneQuantity *quantity = &job->scene->quantities[expectation->quantity];
    Line line = {output, digits_to_show(expectation, verdict), QUANTITY_RULES[quantity->kind].unit};
    output_print(output, "%s %s:%d: %s: %s wanted ", verdict.met ? "ok  " : "FAIL",
                 job->scene->file_name, expectation->line, expectation->name, quantity->text);
    print_bounds(&line, expectation);
    print_moment(&line, expectation);
    print_measured(&line, job, expectation, verdict);
    output_print(output, "\n");
}

Status report_expectations(const Job *job, Output *output) {
    const Description *scene = job->scene;
    bool quiet = job->options->quiet;
    int met = 0;
    for (int i = 0; i < scene->expectation_count; i++) {
        RunVerdict verdict = run_verdict(job->run, i);
        met += verdict.met;
        if (!verdict.met || !quiet) {
            print_verdict(job, output, &scene->expectations[i], verdict);
        }
    }
    if (!quiet && scene->expectation_count == 0) {
        output_print(output, "%s: ran to the end, and has no [expect]\n", scene->file_name);
    } else if (!quiet) {
        output_print(output, "%s: %d of %d expectations met\n", scene->file_name, met,
                     scene->expectation_count);
    }
    return met == scene->expectation_count ? STATUS_DONE : STATUS_NOT_MET;
}
