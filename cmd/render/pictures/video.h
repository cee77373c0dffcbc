/* A drawing as a gif or an mp4: its stills, rasterised and encoded by ffmpeg. */
#ifndef MOONPHYS_COMMAND_VIDEO_H
#define MOONPHYS_COMMAND_VIDEO_H

#include "buffer.h"
#include "formats.h"
#include "raster.h"

/* Complains of its own failure. */
Status video_write(const Description *scene, const Drawing *drawing, Raster raster,
                   FormatKind format, Buffer *result);

#endif
