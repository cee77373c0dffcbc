#include "sweeping.h"

#include "progress.h"

typedef struct Sweep {
    const Job *written;
    Task task;
} Sweep;

static Status run_one(const Sweep *sweep, Pins pins, Output *output) {
    Job job;
    Status status = job_open(&job, sweep->written, pins);
    status = status == STATUS_DONE ? job_solve(&job) : status;
    status = status == STATUS_DONE ? sweep->task.take(&job, output) : status;
    if (status != STATUS_DONE && sweep->task.note_failure != NULL) {
        sweep->task.note_failure(&job, output);
    }
    job_finish(&job);
    job_free(&job);
    return status;
}

Status run_as_written(const Job *written, RunTaker *take, Output *output) {
    return run_one(&(Sweep){written, {take, NULL}}, (Pins){0}, output);
}

static Status run_numbered(const void *context, int run, Output *output) {
    const Sweep *sweep = context;
    return run_one(sweep, sweep_pins(&sweep->written->scene->study, run), output);
}

static int runs_in_shards(const Job *written, int shards) {
    return (int)((int64_t)written->scene->study.run_count * shards / written->options->shard_count);
}

static int process_count(const Options *options, int runs) {
    int count = options->jobs > 0 ? options->jobs : core_count();
    count = count < MOST_JOBS ? count : MOST_JOBS;
    return count < runs ? count : runs;
}

Tally run_each(const Job *written, Task task, Output *output) {
    const Options *options = written->options;
    int first = runs_in_shards(written, options->shard - 1);
    Work work = {run_numbered, &(Sweep){written, task}, first,
                 runs_in_shards(written, options->shard) - first};
    int processes = process_count(options, work.count);
    Tally tally = {0};
    if (processes <= 1 || !processes_run(work, processes, output, &tally)) {
        while (tally.done < work.count && output->error == 0) {
            progress_enter_part(tally.done, work.count);
            tally_add(&tally, work.do_piece(work.context, first + tally.done, output));
            output_flush(output);
            progress_show("simulating", 1);
        }
        progress_enter_part(0, 1);
    }
    output->is_whole = written->scene->study.sweep_count > 0 && tally.done == work.count;
    return tally;
}
