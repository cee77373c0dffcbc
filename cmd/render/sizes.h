/* Warns early of a run that will write a great deal. */
#ifndef MOONPHYS_COMMAND_SIZES_H
#define MOONPHYS_COMMAND_SIZES_H

#include "job.h"

/* Before the runs, of jsonl and csv, whose size follows from the scene as written. Returns
 * whether it warned. */
bool warn_of_data_size(const Job *job, int run_count);

/* Follows a file whose size depends on what moves: a picture's frames, or the contacts. */
typedef struct Forecast {
    double bytes, time; /* at the last look */
    bool has_warned;
} Forecast;

/* Tells it what one run has written by a time, and warns once if that heads for gigabytes. */
void forecast_size(Forecast *forecast, const Job *job, double bytes, double time);

#endif
