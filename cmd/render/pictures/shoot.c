#include "shoot.h"

#include "buffer.h"
#include "progress.h"
#include "sizes.h"
#include "snapshots/snapshots.h"
#include "sweeping.h"
#include "temporary_file.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

typedef struct Take {
    Job job;
    FrameStretch stretch;
    double values[SCENE_MAX_SWEEPS];
} Take;

static Status status_of(RenderStatus status) {
    if (status == RENDER_STORE_FAILED) {
        return complain_of_temporary_file(errno);
    }
    return status == RENDER_DONE ? STATUS_DONE : complain_of_memory();
}

typedef struct Reel {
    const Job *job;
    Recording *recording;
    const FrameStretch *stretch;
    Forecast forecast;
} Reel;

static Status add_frame(void *context, const Frame *frame) {
    Reel *reel = context;
    Status status = status_of(recording_add_frame(reel->recording, frame));
    off_t bytes = reel->stretch->file->size - reel->stretch->start;
    forecast_size(&reel->forecast, reel->job, (double)bytes, frame->time);
    return status;
}

static Status record(Job *job, FrameFile *file, FrameStretch *stretch, Recording **recording) {
    FrameStore store = frame_file_store(file, stretch);
    job->is_filmed = true;
    Status status = job_start(job);
    if (status != STATUS_DONE) {
        return status;
    }
    if (job->snapshots != NULL) {
        return status_of(
            snapshots_record(job->snapshots, &job->arena, job->scene, job->run, store, recording));
    }
    *recording = recording_create(job->scene, run_cast(job->run), store);
    Reel reel = {job, *recording, .stretch = stretch};
    return *recording != NULL ? job_play(job, add_frame, &reel) : complain_of_memory();
}

Status shoot_for_pixel_size(Job *job, double *pixel) {
    FrameFile frames = frame_file_open();
    if (frames.stream == NULL) {
        return complain_of_temporary_file(errno);
    }
    FrameStretch stretch;
    Recording *recording = NULL;
    const Drawing *drawing = NULL;
    Status status = record(job, &frames, &stretch, &recording);
    if (status == STATUS_DONE) {
        status = status_of(recording_draw(recording, MEDIUM_STILLS, &drawing));
    }
    *pixel = status == STATUS_DONE ? drawing_pixel_size(drawing) : 0;
    recording_free(recording);
    fclose(frames.stream);
    return status;
}

static int count_shown_as(const SceneStudy *study, SceneShow show) {
    int count = 1;
    for (int i = 0; i < study->sweep_count; i++) {
        count *= study->sweeps[i].show == show ? study->sweeps[i].count : 1;
    }
    return count;
}

Status shoot_check_size(const Job *written) {
    const Description *scene = written->scene;
    const SceneStudy *study = &scene->study;
    double moving = 0;
    for (int i = 0; i < scene->body_count; i++) {
        moving += scene->bodies[i].type != MP_BODY_STATIC;
    }
    const struct {
        const char *what;
        double count, most;
    } limits[] = {
        {"runs", study->run_count, MOST_SERIES_RUNS},
        {"panels", count_shown_as(study, SCENE_SHOW_PANELS), MOST_PANELS},
        {"runs in one view", count_shown_as(study, SCENE_SHOW_OVERLAY), MOST_OVERLAID},
        {"poses (runs × frames × moving bodies)", moving * (scene->frames + 1) * study->run_count,
         MOST_SERIES_POSES},
    };
    for (size_t i = 0; i < sizeof limits / sizeof *limits && study->sweep_count > 0; i++) {
        if (limits[i].count > limits[i].most) {
            return complain(STATUS_BAD_INPUT, (Place){scene->file_name, study->sweeps->line},
                            "a picture cannot hold %.0f %s: the limit is %.0f; " FOR_MANY_RUNS,
                            limits[i].count, limits[i].what, limits[i].most);
        }
    }
    return STATUS_DONE;
}

static bool has_written_value(const SceneSweep *sweep) {
    bool has = isnan(sweep->written);
    for (int i = 0; i < sweep->count; i++) {
        has |= sweep_value(sweep, i) == sweep->written;
    }
    return has;
}

/* A swept key has no written number, so its first value stands for that. */
static void describe_series(Shoot *shoot, const SceneStudy *study, Medium medium) {
    static const Arrangement ARRANGEMENTS[] = {[SCENE_SHOW_SLIDER] = ARRANGE_SLIDER,
                                               [SCENE_SHOW_PANELS] = ARRANGE_PANELS,
                                               [SCENE_SHOW_OVERLAY] = ARRANGE_OVERLAY};
    bool lacks_written = false;
    for (int i = 0; i < study->sweep_count; i++) {
        const SceneSweep *sweep = &study->sweeps[i];
        double written = isnan(sweep->written) ? sweep_value(sweep, 0) : sweep->written;
        shoot->sweeps[i] =
            (SeriesSweep){sweep->param, sweep->label, "", ARRANGEMENTS[sweep->show], written};
        lacks_written |= sweep->show == SCENE_SHOW_SLIDER && !has_written_value(sweep);
    }
    int side_by_side = study->run_count / count_shown_as(study, SCENE_SHOW_SLIDER);
    shoot->series = (Series){shoot->sweeps, NULL, study->sweep_count, study->run_count,
                             lacks_written && medium != MEDIUM_PLAYER ? side_by_side : 0};
}

static Pins pins_of_extra(const Shoot *shoot, const SceneStudy *study, int extra) {
    Pins pins = sweep_pins(study, 0);
    for (int i = study->sweep_count - 1; i >= 0; i--) {
        const SceneSweep *sweep = &study->sweeps[i];
        bool is_slider = sweep->show == SCENE_SHOW_SLIDER;
        pins.items[i].value =
            is_slider ? shoot->sweeps[i].written : sweep_value(sweep, extra % sweep->count);
        extra /= is_slider ? 1 : sweep->count;
    }
    return pins;
}

static Status write_answers(Job *job, Output *output) {
    Sink text = {.writer = output_write, .context = output};
    for (int i = job->swept_count; i < job->pins.count; i++) {
        sink_put_number(&text, job->pins.items[i].value);
        sink_put(&text, " ");
    }
    return sink_flush(&text) ? STATUS_DONE : STATUS_FAILED;
}

/* Frames stay in this process, but the solving, which takes most of the runs, is shared out. */
static Status solve_all(const Job *written, Buffer *answers) {
    Output output = {.taker = buffer_write, .taker_context = answers};
    Status status = run_each(written, (Task){write_answers, NULL}, &output).status;
    return output_write(&output, "", 1) == 0 ? status : complain_of_memory();
}

static Status take_answers(Job *job, char **answers) {
    const SceneStudy *study = &job->written->scene->study;
    for (int i = 0; i < study->solve_count; i++) {
        job->pins.items[job->pins.count++] =
            (ScenePin){study->solves[i].param, strtod(*answers, answers)};
    }
    return job_reload(job);
}

static Status add_take(Shoot *shoot, const Job *written, char **answers) {
    const SceneStudy *study = &written->scene->study;
    int index = shoot->take_count++;
    int extra = index - study->run_count;
    Take *take = &shoot->takes[index];
    Job *job = &take->job;
    Pins pins = extra < 0 ? sweep_pins(study, index) : pins_of_extra(shoot, study, extra);
    for (int i = 0; i < pins.count; i++) {
        take->values[i] = pins.items[i].value;
    }
    shoot->runs[index].values = take->values;
    Status status = job_open(job, written, pins);
    if (status == STATUS_DONE) {
        status = *answers != NULL && extra < 0 ? take_answers(job, answers) : job_solve(job);
    }
    if (status == STATUS_DONE) {
        status = record(job, &shoot->frames, &take->stretch, &shoot->runs[index].recording);
    }
    if (status == STATUS_DONE &&
        (index == 0 || scene_end(job->scene) > scene_end(shoot->longest->scene))) {
        shoot->longest = job;
    }
    messages_name_run(NULL);
    return status;
}

Status shoot_all(Shoot *shoot, const Job *written, Medium medium) {
    const SceneStudy *study = &written->scene->study;
    *shoot = (Shoot){.frames = frame_file_open(), .longest = written};
    if (shoot->frames.stream == NULL) {
        return complain_of_temporary_file(errno);
    }
    describe_series(shoot, study, medium);
    int count = shoot->series.run_count + shoot->series.extra_count;
    shoot->takes = ARENA_NEW(&shoot->arena, Take, count);
    shoot->series.runs = shoot->runs = ARENA_NEW(&shoot->arena, SeriesRun, count);
    Status status = shoot->arena.exhausted ? complain_of_memory() : STATUS_DONE;
    Buffer answers = {0};
    if (status == STATUS_DONE && study->solve_count > 0 && study->run_count > 1) {
        status = solve_all(written, &answers);
    }
    for (char *rest = answers.bytes; status == STATUS_DONE && shoot->take_count < count;) {
        progress_enter_part(shoot->take_count, count);
        status = add_take(shoot, written, &rest);
    }
    progress_enter_part(0, 1);
    arena_free(&answers.arena);
    return status;
}

Status shoot_draw(Shoot *shoot, Medium medium, const Drawing **drawing) {
    return status_of(shoot->series.sweep_count > 0
                         ? series_draw(&shoot->series, medium, drawing)
                         : recording_draw(shoot->runs->recording, medium, drawing));
}

void shoot_end(Shoot *shoot) {
    for (int i = 0; i < shoot->take_count; i++) {
        Job *job = &shoot->takes[i].job;
        recording_free(shoot->runs[i].recording);
        messages_name_run(job->params);
        /* The drawing's time is counted once, toward the run that --stats lists last. */
        job->lap_start = i + 1 < shoot->take_count ? clock_seconds() : job->lap_start;
        job_finish(job);
        job_free(job);
    }
    if (shoot->frames.stream != NULL) {
        fclose(shoot->frames.stream);
    }
    arena_free(&shoot->arena);
}
