/* One scene's way through the command. It is loaded as written. Each of its runs is then a job of
 * its own, which is opened, started, played frame by frame, and finished. */
#ifndef MOONPHYS_COMMAND_JOB_H
#define MOONPHYS_COMMAND_JOB_H

#include "options.h"

#include <study/study.h>

typedef enum Stage {
    STAGE_LOAD,
    STAGE_SOLVE,
    STAGE_BUILD,
    STAGE_SIMULATE,
    STAGE_WRITE,
    STAGE_COUNT
} Stage;

typedef struct Job {
    const Options *options;
    SceneInput input;
    const struct Snapshots *snapshots; /* if the file held those, and no scene */
    Arena arena;
    Scene *loaded; /* NULL in a run that shares the written scene */
    const Description *scene;
    SceneRange columns;
    double at; /* the time that --at names */

    const struct Job *written;           /* this and the rest are of a run */
    Pins pins;                           /* the swept params, and the solved once they are found */
    int swept_count;                     /* of those */
    SceneSolve solves[SCENE_MAX_SOLVES]; /* their numbers as they stood before the search */
    const char *params;                  /* the swept, in words; NULL if there are none */
    bool is_filmed;                      /* this and `contact` may be set before the start */
    RunContactHandler *contact;
    void *contact_context;
    bool is_unwanted; /* it stops advancing once this is set */
    Run *run;
    double lap_start;
    double seconds[STAGE_COUNT];
} Job;

/* Anything but STATUS_DONE stops the run. */
typedef Status FrameTaker(void *context, const Frame *frame);

/* Each of these complains of its own failure. */

/* Reads the scene, and the flags that are read against it. Free the job either way. */
Status job_load(Job *job, const Options *options, const char *path);

/* Reads the options' columns again, for messages that blame `source`. */
Status job_read_columns(Job *job, const char *source);

/* Makes the job of the run with these pins, as yet unsolved. Free it either way. */
Status job_open(Job *job, const Job *written, Pins pins);

/* Loads an open job's scene again, with its pins as they now are. */
Status job_reload(Job *job);

/* Finds the params that the scene's solves ask for, if any, tells them, and pins them. */
Status job_solve(Job *job);

/* What the study layer is to ask of an open job. */
Question job_question(const Job *job);

Status job_start(Job *job);

/* Hands over every frame. */
Status job_play(Job *job, FrameTaker *take, void *context);

/* Hands over the moment that --at names, or without it every frame. */
Status job_play_asked(Job *job, FrameTaker *take, void *context);

/* Runs to the moment that --at names, or to the end, and makes no frame. */
Status job_advance(Job *job);

/* Runs until every measure is settled. */
Status job_measure(Job *job);

/* Prints --stats and frees the run. */
void job_finish(Job *job);

void job_free(Job *job);

/* Counts the time since the last lap toward a stage. */
void job_lap(Job *job, Stage stage);

#endif
