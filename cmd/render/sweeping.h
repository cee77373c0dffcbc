/* Does something with each run of a scene, once it is opened and solved. */
#ifndef MOONPHYS_COMMAND_SWEEPING_H
#define MOONPHYS_COMMAND_SWEEPING_H

#include "job.h"
#include "processes.h"

/* The job is finished and freed after it. */
typedef Status RunTaker(Job *job, Output *output);

typedef struct Task {
    RunTaker *take;
    void (*note_failure)(const Job *job, Output *output); /* at any stage; may be NULL */
} Task;

/* With each swept param at its written value. */
Status run_as_written(const Job *written, RunTaker *take, Output *output);

/* Those of --shard, in --jobs processes. A run that fails stops no other, and the output of a sweep
 * is kept if every run had its turn. */
Tally run_each(const Job *written, Task task, Output *output);

#endif
