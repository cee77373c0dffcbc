/* The kinds of result that the command writes for its loaded scenes. */
#ifndef MOONPHYS_COMMAND_RESULTS_H
#define MOONPHYS_COMMAND_RESULTS_H

#include "compare/comparison.h"
#include "job.h"
#include "output.h"

/* Complains if the result would take the place of an input, or of any scene. */
Status refuse_overwriting(const Options *options);

/* Each of these takes scenes as written. */

/* jsonl, the hash, or any of the tables. */
Status write_data(const Job *written, Output *output);
Status write_measures(const Job *written, Output *output);

/* html, svg, png, pdf, gif or mp4. */
Status write_pictures(const Job *jobs, size_t job_count, Output *output);

/* --compare, --check and --converge. */
Status write_reports(const Job *written, Output *output);

/* Holds a table against an earlier one, whose header says which table that is. */
Status report_table_comparison(const Job *written, FILE *earlier, const char *name, Output *output);

/* And each of these takes one run. */

/* Plays a started job against an earlier jsonl. */
Status report_comparison(Job *job, FILE *earlier, const char *name, Output *output);

/* Of a job that has run to its end. */
Status report_expectations(const Job *job, Output *output);

Status report_convergence(Job *job, Output *output);

/* Reports a difference from the file with this name, or complains of that file. */
Status tell_finding(const Comparison *comparison, Finding finding, const char *name,
                    Output *output);

#define PERIOD_NEEDS "a period needs two upward crossings of 0"

/* Whether a quantity is a measure that takes one. */
static inline bool is_a_period(const Description *scene, int quantity) {
    const SceneQuantity *asked = &scene->quantities[quantity];
    return asked->kind == QUANTITY_MEASURE &&
           scene->measures[asked->subject].take == SCENE_TAKE_PERIOD;
}

/* What goes between a number and its unit. */
static inline const char *space_before(const char *unit) {
    return *unit == '\0' || strncmp(unit, "°", strlen("°")) == 0 ? "" : " ";
}

/* The start of a report's line about a run: its file, a line unless that is 0, and its params. */
void print_place(const Job *job, int line, Output *output);

/* A built-in scene, or for "list" their names. */
Status write_example(const char *name, Output *output);

/* Whether these are the bytes of a built-in scene. */
bool is_example(const char *bytes, size_t size);

#endif
