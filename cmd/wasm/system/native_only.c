/* What needs librsvg, ffmpeg or processes. The command asks for its tools before it runs a scene.
 */
#include "pictures/ffmpeg.h"
#include "pictures/video.h"
#include "processes.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
// NOLINTBEGIN(misc-unused-parameters)

static Status refuse(void) {
    return complain(
        STATUS_FAILED, THE_COMMAND,
        "png, pdf, gif and mp4 need the native build of " PROGRAM_NAME
        ", and this is the WebAssembly one; it writes svg, and --at makes that a still");
}

Status ffmpeg_find(void) {
    return refuse();
}

Status raster_load_library(void) {
    return refuse();
}

Status raster_create(Raster *raster, const SceneView *view) {
    return refuse();
}

Status raster_draw(Raster raster, const Drawing *drawing, double frame, uint32_t ground) {
    return refuse();
}

Status raster_write_png(Raster raster, Sink *sink) {
    return refuse();
}

Status raster_write_pdf(const SceneView *view, const Drawing *drawing, double frame, Sink *sink) {
    return refuse();
}

Status video_write(const Description *scene, const Drawing *drawing, Raster raster,
                   FormatKind format, Buffer *result) {
    return refuse();
}

int core_count(void) {
    return 1;
}

bool processes_run(Work work, int process_count, Output *output, Tally *tally) {
    return false;
}

// NOLINTEND(misc-unused-parameters)
