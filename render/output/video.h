/* A drawing as a gif or an mp4: its stills, rasterised and encoded by ffmpeg. */
#ifndef MOONPHYS_RENDER_VIDEO_H
#define MOONPHYS_RENDER_VIDEO_H

#include "raster.h"

/* Reports its own failure. */
bool video_write(Raster *raster, const Drawing *drawing, RenderFormat format, FILE *stream,
                 const RenderListener *listener);

#endif
