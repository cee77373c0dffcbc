/* Maps the world onto the stage, alike for all the runs of a figure. */
#ifndef MOONPHYS_RENDER_VIEW_H
#define MOONPHYS_RENDER_VIEW_H

#include "figure.h"
#include "framing.h"

typedef struct View {
    double scale;
    Vec2 origin;
    Vec2 followed_start; /* where a followed body is when the window has not moved */
    Box ever_seen;
} View;

/* The figures have their stage. The action is kept out of its top `headroom` pixels. */
View view_fit(const Figure *figures, int count, const Framing *framing, double headroom);

/* The camera moves a panel's window with the followed body. */
typedef struct Camera {
    const Figure *figure;
    const View *view;
    Drive *shift;
    Box window;
} Camera;

Camera camera_create(const Figure *figure, const View *view, Node *stage);
void camera_add_frame(Camera *camera, const Frame *frame);

#endif
