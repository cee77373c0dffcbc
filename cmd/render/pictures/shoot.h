/* Records every run that a scene's picture shows, and has them drawn as one. Each call complains of
 * its own failure, and the first run that fails ends the shoot. */
#ifndef MOONPHYS_COMMAND_SHOOT_H
#define MOONPHYS_COMMAND_SHOOT_H

#include "frame_file.h"
#include "job.h"

#define FOR_MANY_RUNS "sweep fewer values, or write a table of them with -f measures"

typedef struct Shoot {
    Arena arena;
    FrameFile frames;
    struct Take *takes;
    SeriesRun *runs;
    int take_count; /* so far */
    SeriesSweep sweeps[SCENE_MAX_SWEEPS];
    Series series;
    const Job *longest; /* whose clock the picture keeps */
} Shoot;

/* Refuses a sweep that is too large for a picture, and runs nothing. */
Status shoot_check_size(const Job *written);

/* End the shoot either way. */
Status shoot_all(Shoot *shoot, const Job *written, Medium medium);

/* The drawing lasts until the shoot ends. */
Status shoot_draw(Shoot *shoot, Medium medium, const Drawing **drawing);

void shoot_end(Shoot *shoot);

/* Plays one solved job, and gives the metres in a pixel of its picture. */
Status shoot_for_pixel_size(Job *job, double *pixel);

#endif
