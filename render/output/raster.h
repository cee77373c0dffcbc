/* Rasterises a drawing's stills with librsvg. The library is loaded only when a picture is asked
 * for, so no other output needs it or pays for it. */
#ifndef MOONPHYS_RENDER_RASTER_H
#define MOONPHYS_RENDER_RASTER_H

#include "drawing/drawing.h"
#include <render/render.h>

typedef struct Raster Raster;

/* Every call reports its own failure. */
Raster *raster_create(const RenderListener *listener);

/* NULL is allowed. */
void raster_destroy(Raster *raster);

bool raster_write_png(Raster *raster, const Drawing *drawing, double frame, FILE *stream);

/* An opaque picture, row by row, as 0xAARRGGBB words. It lasts until the next call. */
const uint32_t *raster_draw(Raster *raster, const Drawing *drawing, double frame);

#endif
