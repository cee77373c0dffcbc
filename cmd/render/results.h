/* The kinds of result that the command writes for its loaded scenes. */
#ifndef MOONPHYS_COMMAND_RESULTS_H
#define MOONPHYS_COMMAND_RESULTS_H

#include "job.h"
#include "output.h"

/* Complains if the result would take the place of an input, or of any scene. */
Status refuse_overwriting(const Options *options);

/* jsonl, csv or the hash. */
Status write_data(Job *job, Output *output);

/* html, svg, png, pdf, gif or mp4. */
Status write_pictures(Job *jobs, size_t job_count, Output *output);

/* Plays a started job against the file that --compare names. */
Status report_comparison(Job *job, Output *output);

/* Of a job that has run to its end. */
Status report_expectations(const Job *job, Output *output);

/* A built-in scene, or for "list" their names. */
Status write_example(const char *name, Output *output);

/* Whether these are the bytes of a built-in scene. */
bool is_example(const char *bytes, size_t size);

#endif
