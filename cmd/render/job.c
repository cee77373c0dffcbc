#include "job.h"

#include "effort.h"
#include "progress.h"
#include "run_messages.h"

#include <inttypes.h>
#include <stdio.h>

void job_lap(Job *job, Stage stage) {
    if (job->options->stats) {
        double now = clock_seconds();
        job->seconds[stage] += now - job->lap_start;
        job->lap_start = now;
    }
}

static Status status_of_run(const Job *job) {
    const RunFailure *failure = run_failure(job->run);
    return failure->status == MP_OK ? STATUS_DONE : complain_of_run(job->scene, failure);
}

static void pass_on_warning(void *context, const RunWarning *warning) {
    const Job *job = context;
    warn_of_run(job->scene, run_cast(job->run)->rate, warning);
}

Status job_start(Job *job) {
    const Options *options = job->options;
    RunOptions run_options = {
        .figures = job->is_filmed,
        .expectations = options->check,
        .columns = job->columns,
        .warn = options->quiet ? NULL : pass_on_warning,
        .warn_context = job,
        .contact = job->contact,
        .contact_context = job->contact_context,
    };
    job->lap_start = clock_seconds();
    job->run = run_create(job->scene, &run_options);
    job_lap(job, STAGE_BUILD);
    return job->run != NULL ? status_of_run(job) : complain_of_memory();
}

static Status hand_over(Job *job, const Frame *frame, FrameTaker *take, void *context) {
    job_lap(job, STAGE_SIMULATE);
    Status status = frame != NULL ? take(context, frame) : status_of_run(job);
    job_lap(job, STAGE_WRITE);
    return status;
}

Status job_play(Job *job, FrameTaker *take, void *context) {
    int last = job->scene->frames;
    Status status = STATUS_DONE;
    for (int i = 0; i <= last && status == STATUS_DONE; i++) {
        status = hand_over(job, run_frame(job->run, i), take, context);
        progress_show("simulating", (i + 1.0) / (last + 1.0));
    }
    return status;
}

static void approach(Job *job) {
    while (!job->is_unwanted && run_step_short_of(job->run, job->at)) {
        progress_show("simulating", run_time(job->run) / job->at);
    }
}

Status job_play_asked(Job *job, FrameTaker *take, void *context) {
    if (job->options->at == NULL) {
        return job_play(job, take, context);
    }
    approach(job);
    progress_clear();
    return hand_over(job, run_frame_at_time(job->run, job->at), take, context);
}

Status job_advance(Job *job) {
    approach(job);
    if (job->is_unwanted) {
        return STATUS_FAILED;
    }
    run_advance_to_time(job->run, job->at);
    job_lap(job, STAGE_SIMULATE);
    return status_of_run(job);
}

static void show_progress(double share) {
    progress_show("simulating", share);
}

Status job_measure(Job *job) {
    run_until_measured(job->run, job->scene, show_progress);
    job_lap(job, STAGE_SIMULATE);
    return status_of_run(job);
}

Question job_question(const Job *job) {
    Question question = {&job->input, &job->written->scene->study, job->pins,
                         .progress = show_progress};
    question.swept.count = job->swept_count;
    return question;
}

static void print_stats(const Job *job) {
    static const char *const STAGE_NAMES[STAGE_COUNT] = {"load", "solve", "build", "simulate",
                                                         "write"};
    const Description *scene = job->scene;
    fprintf(message_stream(), "scene     %s\n", scene->file_name);
    if (job->params != NULL) {
        fprintf(message_stream(), "params    %s\n", job->params);
    }
    fprintf(message_stream(), "bodies    %d\n", scene->body_count);
    fprintf(message_stream(), "joints    %d\n", scene->joint_count);
    fprintf(message_stream(), "frames    %d at %d fps\n", scene->frames, scene->fps);
    fprintf(message_stream(), "rate      %.10g steps a second%s\n",
            (double)run_cast(job->run)->rate, scene->world.rate == 0 ? " (auto)" : "");
    print_effort(run_world(job->run));
    for (int stage = 0; stage < STAGE_COUNT; stage++) {
        if (stage != STAGE_SOLVE || scene->study.solve_count > 0) {
            fprintf(message_stream(), "%-9s %.1f ms\n", STAGE_NAMES[stage],
                    1000 * job->seconds[stage]);
        }
    }
}

void job_finish(Job *job) {
    job_lap(job, STAGE_WRITE);
    bool has_run = job->run != NULL && run_failure(job->run)->status == MP_OK;
    if (has_run && !job->options->quiet) {
        warn_of_shortcuts(job->scene, run_world(job->run));
    }
    if (has_run && job->options->stats) {
        print_stats(job);
    }
    run_free(job->run);
    job->run = NULL;
}

void job_free(Job *job) {
    run_free(job->run);
    scene_free(job->loaded);
    arena_free(&job->arena);
    messages_name_run(NULL);
}
