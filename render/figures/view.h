/* Shares out the picture between the stage and the plots, and maps the world onto the stage. */
#ifndef MOONPHYS_RENDER_VIEW_H
#define MOONPHYS_RENDER_VIEW_H

#include "figure.h"
#include "framing.h"
#include "recording/spool.h"

/* Sets the figure's panels. */
void view_lay_out(Figure *figure, const Framing *framing, Vec2 size);

/* Sets the drawing's origin and scale, and the figure's windows. The action is kept out of the top
 * `headroom` pixels. */
void view_fit(Figure *figure, const Framing *framing, Spool *spool, double headroom);

/* The camera moves the window with the followed body. */
typedef struct Camera {
    Figure *figure;
    Drive *shift;
} Camera;

Camera camera_create(Figure *figure, Node *stage);
void camera_add_frame(Camera *camera, const Frame *frame);

#endif
