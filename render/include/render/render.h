/* Frames to figures: an html page, an animated or still svg, a png, a gif or an mp4. */
#ifndef MOONPHYS_RENDER_H
#define MOONPHYS_RENDER_H

#include <run/frames.h>
#include <scene/description.h>
#include <stdbool.h>
#include <stdio.h>

typedef enum RenderFormat {
    RENDER_HTML,
    RENDER_SVG,
    RENDER_PNG,
    RENDER_GIF,
    RENDER_MP4
} RenderFormat;

/* Where a renderer's messages go. Each is a sentence with no prefix and no newline. A call that
 * returns false or NULL has reported one error. `warning` and `progress` may be NULL. */
typedef struct RenderListener {
    void (*error)(void *context, const char *message);
    void (*warning)(void *context, const char *message);
    void (*progress)(void *context, size_t done, size_t total); /* pictures of a gif or mp4 */
    void *context;
} RenderListener;

/* One output file: a single replay or, as html, any number of them. */
typedef struct Renderer Renderer;

/* Fails at once, saying what to install, when the format needs a tool that is missing. The caller
 * still owns `output`, which may be a pipe, and flushes and checks it at the end. */
Renderer *renderer_create(RenderFormat format, size_t scene_count, FILE *output,
                          RenderListener listener);

/* Starts a scene. Both arguments must last until renderer_end_scene returns. */
bool renderer_begin_scene(Renderer *renderer, const Description *description, const Cast *cast);

/* Takes the frames in order, from 0. Nothing of `frame` is kept by reference. */
bool renderer_add_frame(Renderer *renderer, const Frame *frame);

/* Makes the scene a still of one moment: svg or png. The view and plots span all the frames that
 * are added, so a still matches the animation. A png is of the last frame unless this is called. */
void renderer_set_still(Renderer *renderer, double seconds);

/* Draws the scene and writes it. After the last of `scene_count` scenes the file is complete. */
bool renderer_end_scene(Renderer *renderer);

/* Allowed at any point, and with NULL. */
void renderer_destroy(Renderer *renderer);

#endif
