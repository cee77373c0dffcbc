#include "results.h"

enum { USUAL_DIGITS = 7, ALL_DIGITS = 17, NUMBER_CAPACITY = 32 };

/* The numbers of one line share a precision and a unit. */
typedef struct Line {
    Output *output;
    int digits;
    const char *unit;
    bool is_count; /* whether they are whole */
} Line;

static bool look_alike(double a, double b, int digits) {
    char a_text[NUMBER_CAPACITY];
    char b_text[NUMBER_CAPACITY];
    snprintf(a_text, sizeof a_text, "%.*g", digits, a);
    snprintf(b_text, sizeof b_text, "%.*g", digits, b);
    return strcmp(a_text, b_text) == 0;
}

/* Enough that a value which just misses is not printed as the bound it missed. */
static int digits_to_show(RunVerdict verdict) {
    double missed = verdict.value < verdict.min ? verdict.min : verdict.max;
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
    output_print(line->output, "%s%s", space_before(line->unit), line->unit);
}

/* A formula that was never worked out is shown as it was typed. */
static void print_bound(const Line *line, const char *before, double number,
                        const SceneQuantity *formula) {
    if (formula != NULL) {
        output_print(line->output, "%s%s", before, formula->text);
    } else {
        print_number(line, before, number);
    }
}

static void print_bounds(const Line *line, const Description *scene,
                         const SceneExpectation *expectation, RunVerdict verdict) {
    const SceneQuantity *min = verdict.measured || expectation->min.formula == SCENE_NONE
                                   ? NULL
                                   : &scene->quantities[expectation->min.formula];
    const SceneQuantity *max = verdict.measured || expectation->max.formula == SCENE_NONE
                                   ? NULL
                                   : &scene->quantities[expectation->max.formula];
    if (expectation->has_equals) {
        print_bound(line, "", verdict.equals, min);
        if (line->is_count ? verdict.tolerance >= 1 : verdict.tolerance > 0) {
            output_print(line->output, " ± %g", verdict.tolerance);
        }
    } else if (verdict.max == DBL_MAX && max == NULL) {
        print_bound(line, "at least ", verdict.min, min);
    } else if (verdict.min == -DBL_MAX && min == NULL) {
        print_bound(line, "at most ", verdict.max, max);
    } else {
        print_bound(line, "", verdict.min, min);
        print_bound(line, " to ", verdict.max, max);
    }
    print_unit(line);
}

static void print_moment(const Line *line, const Description *scene, const SceneWatch *watch) {
    static const char *const WORDS[] = {
        [SCENE_AT_END] = "at the end",
        [SCENE_ALWAYS] = "always",
        [SCENE_EVER] = "at some time",
    };
    if (watch->moment == SCENE_AT_TIME) {
        output_print(line->output, " at %g s", watch->time);
    } else if (watch->moment == SCENE_WHEN) {
        output_print(line->output, " when %s", scene->quantities[watch->when].text);
    } else {
        output_print(line->output, " %s", WORDS[watch->moment]);
    }
    if (watch->from > 0) {
        output_print(line->output, " from %g s", watch->from);
    }
    if (watch->to < SCENE_FOREVER) {
        output_print(line->output, " until %g s", watch->to);
    }
}

static void print_why_unmeasured(const Line *line, const Job *job, const SceneWatch *watch,
                                 RunVerdict verdict) {
    QuantityKind kind = job->scene->quantities[watch->value].kind;
    if (watch->time > job->at || watch->from > job->at) {
        output_print(line->output, ", but the run ends at %g s", job->at);
    } else if (!verdict.has_come) {
        output_print(line->output, ", but that never holds");
    } else if (is_a_period(job->scene, watch->value)) {
        output_print(line->output, ", but it has no value: " PERIOD_NEEDS);
    } else if (watch->quantities.count > 1) {
        output_print(line->output, ", but something in it is absent, not yet taken or not finite");
    } else {
        output_print(line->output, ", but it %s and has no value",
                     kind == QUANTITY_MEASURE ? "has not been taken" : "is absent");
    }
}

static void print_measured(const Line *line, SceneMoment moment, RunVerdict verdict) {
    print_number(line, ", measured ", verdict.value);
    print_unit(line);
    if (moment == SCENE_ALWAYS) {
        output_print(line->output, " at worst, at %g s", verdict.time);
    } else if (moment == SCENE_EVER || moment == SCENE_WHEN) {
        output_print(line->output, "%s at %g s",
                     verdict.met || moment == SCENE_WHEN ? "" : " at best,", verdict.time);
    }
}

static void print_verdict(const Job *job, Output *output, const SceneExpectation *expectation,
                          RunVerdict verdict) {
    const SceneQuantity *quantity = &job->scene->quantities[expectation->watch.value];
    Line line = {output, digits_to_show(verdict), quantity->unit,
                 *quantity->unit == '\0' && QUANTITY_RULES[quantity->kind].subject != OF_NOTHING};
    output_print(output, "%s ", verdict.met ? "ok  " : "FAIL");
    print_place(job, expectation->line, output);
    output_print(output, "%s: %s wanted ", expectation->name, quantity->text);
    print_bounds(&line, job->scene, expectation, verdict);
    print_moment(&line, job->scene, &expectation->watch);
    if (verdict.measured) {
        print_measured(&line, expectation->watch.moment, verdict);
    } else {
        print_why_unmeasured(&line, job, &expectation->watch, verdict);
    }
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
    quiet |= job->params != NULL; /* a sweep has one summary */
    if (!quiet && scene->expectation_count == 0) {
        output_print(output, "%s: ran to the end, and has no [expect]\n", scene->file_name);
    } else if (!quiet) {
        output_print(output, "%s: %d of %d expectations met\n", scene->file_name, met,
                     scene->expectation_count);
    }
    return met == scene->expectation_count ? STATUS_DONE : STATUS_NOT_MET;
}
