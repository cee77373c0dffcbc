/* One scene's way through the command: loaded, started, played frame by frame, and finished. */
#ifndef MOONPHYS_COMMAND_JOB_H
#define MOONPHYS_COMMAND_JOB_H

#include "options.h"

#include <run/run.h>
#include <scene/load.h>

typedef enum Stage { STAGE_LOAD, STAGE_BUILD, STAGE_SIMULATE, STAGE_WRITE, STAGE_COUNT } Stage;

typedef struct Job {
    const Options *options;
    Scene *loaded;
    const Description *scene;
    SceneRange columns;
    double at; /* the time that --at names */
    Run *run;
    double lap_start;
    double seconds[STAGE_COUNT];
} Job;

/* Anything but STATUS_DONE stops the run. */
typedef Status FrameTaker(void *context, const Frame *frame);

/* Each of these complains of its own failure. */

/* Reads the scene, and the flags that are read against it. Free the job either way. */
Status job_load(Job *job, const Options *options, const char *path);

Status job_start(Job *job);

/* Hands over every frame. */
Status job_play(Job *job, FrameTaker *take, void *context);

/* Hands over the moment that --at names, or without it every frame. */
Status job_play_asked(Job *job, FrameTaker *take, void *context);

/* Runs to the moment that --at names, or to the end, and makes no frame. */
Status job_advance(Job *job);

/* Prints --stats and frees the run. */
void job_finish(Job *job);

void job_free(Job *job);

/* Counts the time since the last lap toward a stage. */
void job_lap(Job *job, Stage stage);

#endif
