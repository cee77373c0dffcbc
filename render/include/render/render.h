/* Frames to figures: an html page, or an animated or still svg. */
#ifndef MOONPHYS_RENDER_H
#define MOONPHYS_RENDER_H

#include <base/box.h>
#include <base/sink.h>
#include <run/frames.h>
#include <scene/description.h>

/* Where frames wait until the view is known. All are written, and then read in the same pieces from
 * the start, perhaps several times. Each call says whether it succeeded. */
typedef struct FrameStore {
    bool (*write)(void *context, const void *bytes, size_t length);
    bool (*rewind)(void *context);
    bool (*read)(void *context, void *bytes, size_t length);
    void *context;
} FrameStore;

typedef enum RenderStatus { RENDER_DONE, RENDER_NO_MEMORY, RENDER_STORE_FAILED } RenderStatus;

/* What will show a drawing. */
typedef enum Medium { MEDIUM_PLAYER, MEDIUM_SMIL, MEDIUM_STILLS } Medium;

/* Seconds for which a looping animation rests on its last frame. */
#define LOOP_HOLD 0.75

/* One run's frames, and the figures that are worked out from them. */
typedef struct Recording Recording;
typedef struct Drawing Drawing;

/* The scene and cast must outlast it. NULL when memory ran out. */
Recording *recording_create(const Description *scene, const Cast *cast, FrameStore store);

/* Takes the frames in order, from 0, and keeps no pointer into them. */
RenderStatus recording_add_frame(Recording *recording, const Frame *frame);

/* Takes the scales of arrows, springs and spokes from a recording that begins with the same bodies
 * and joints, so that successive stretches of one run are drawn alike. */
void recording_take_scales(Recording *recording, const Recording *model);

/* After the last frame. The drawing lasts as long as the recording. */
RenderStatus recording_draw(Recording *recording, Medium medium, const Drawing **drawing);

/* NULL is allowed. */
void recording_free(Recording *recording);

/* ---- Many runs in one figure ---- */

typedef enum Arrangement { ARRANGE_SLIDER, ARRANGE_PANELS, ARRANGE_OVERLAY } Arrangement;

typedef struct SeriesSweep {
    const char *param;
    const char *label; /* NULL if none */
    const char *unit;  /* of the values; "" if none */
    Arrangement arrangement;
    double written; /* the param's value without the sweep */
} SeriesSweep;

typedef struct SeriesRun {
    Recording *recording; /* with all its frames */
    const double *values; /* one for each sweep */
} SeriesRun;

/* Every combination of the sweeps' values, in the order of a table of them. A medium without
 * sliders shows the runs whose sliders are as written, so if those are not among the combinations
 * they follow as extras. */
typedef struct Series {
    const SeriesSweep *sweeps;
    const SeriesRun *runs;
    int sweep_count;
    int run_count, extra_count; /* the first leaves out the second */
} Series;

/* Beyond these a figure is too large to load or to read. The caller refuses it before any run. */
#define MOST_SERIES_RUNS 500
#define MOST_PANELS 12
#define MOST_OVERLAID 12
#define MOST_SERIES_POSES 20000000 /* runs, times frames, times bodies that are not static */

/* As recording_draw. The drawing lasts as long as all the recordings, and the series. */
RenderStatus series_draw(const Series *series, Medium medium, const Drawing **drawing);

/* ---- Drawings ---- */

/* The frame, whole or not, that shows a time. */
double drawing_frame_at(const Drawing *drawing, double seconds);

/* What the stage shows in the first frame, in metres; and the metres in a pixel of the picture. */
Box drawing_stage(const Drawing *drawing);
double drawing_pixel_size(const Drawing *drawing);

/* As 0xAARRGGBB, what a picture that cannot be transparent is drawn on. */
uint32_t drawing_paper(const Drawing *drawing);

/* How many moving bodies have an element of their own. */
int drawing_moving_count(const Drawing *drawing);

/* A writer for each medium. It returns false if memory ran out; the caller flushes the sink. */

/* Replay `index` of `count`, with the page's start before the first and its end after the last. */
bool drawing_write_page(const Drawing *drawing, size_t index, size_t count, Sink *sink);

bool drawing_write_animation(const Drawing *drawing, Sink *sink);

/* A picture that will be rasterised has no use for a dark theme. */
bool drawing_write_still(const Drawing *drawing, double frame, bool for_raster, Sink *sink);

#endif
