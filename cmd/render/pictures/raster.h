/* Paints a drawing's stills with librsvg. The library is loaded only when a picture is asked
 * for, so no other output needs it or pays for it. Each call complains of its own failure. */
#ifndef MOONPHYS_COMMAND_RASTER_H
#define MOONPHYS_COMMAND_RASTER_H

#include "messages.h"

#include <render/render.h>

/* Row by row, as 0xAARRGGBB words. */
typedef struct Raster {
    uint32_t *pixels;
    int width, height;
} Raster;

/* Comes before the others. */
Status raster_load_library(void);

/* The caller frees the pixels. */
Status raster_create(Raster *raster, const SceneView *view);

/* Over a ground of one colour, which may be transparent. */
Status raster_draw(Raster raster, const Drawing *drawing, double frame, uint32_t ground);

Status raster_write_png(Raster raster, Sink *sink);

/* One page of the view's size, in vectors and text. */
Status raster_write_pdf(const SceneView *view, const Drawing *drawing, double frame, Sink *sink);

#endif
