/* The small fixed marks of joints: pins, and mounts on the world. */
#ifndef MOONPHYS_RENDER_FITTINGS_H
#define MOONPHYS_RENDER_FITTINGS_H

#include "figures/figure.h"

typedef enum PinKind {
    PIN_HINGE, /* a ring */
    PIN_WELD,  /* a square */
    PIN_EYE    /* a dot, where a connector is tied */
} PinKind;

Node *fitting_add_pin(const Figure *figure, Node *parent, PinKind kind, Vec2 at, double radius,
                      Paint paint);

/* Whether a visible static body lies at a point of the world, and so needs no mount drawn. */
bool fitting_has_support(const Figure *figure, Vec2 point);

/* A piece of hatched wall through `at` on the stage. Its face is toward the axis nearest to
 * `facing`. */
void fitting_add_mount(const Figure *figure, Node *parent, Vec2 at, Vec2 facing);

/* A circle about `at`, drawn as a line of this width. */
Node *fitting_add_ring(Node *parent, Vec2 at, double radius, Paint paint, double width);

/* Stipples a part of the stage, as a rough floor seen from above. */
void fitting_add_stipple(const Figure *figure, Node *parent, Box area, Paint paint);

#endif
