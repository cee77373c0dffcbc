/* One curve of a plot, with the dot that runs along it. */
#ifndef MOONPHYS_RENDER_CURVES_H
#define MOONPHYS_RENDER_CURVES_H

#include "quantities.h"

typedef struct Curve {
    Node *line, *dot;
    Drive *dot_position;
    double tolerance;
    bool x_wraps, y_wraps;
    Vec2 last;    /* the values in the frame before, or NaN */
    Track stroke; /* of the line since the pen was last lifted */
    int stroke_length;
    Text outline;
} Curve;

typedef struct CurveLook {
    Paint paint;
    int repeats; /* the curves before it that have its colour */
} CurveLook;

/* That of one of `ys`, when their run is shown alone. */
CurveLook curve_look(const Figure *figure, Quantities ys, int index);

/* Dashes a path that is not the first of its colour. */
void curve_dash(Node *path, int repeats);

Curve curve_create(const Figure *figure, Node *parent, const SceneQuantity *x,
                   const SceneQuantity *y, CurveLook look);

/* After all the plot's curves are made, so that no line covers a dot. */
void curve_add_dot(Curve *curve, const Figure *figure, Node *parent);

void curve_add_frame(Curve *curve, const Axes *axes, int frame, Vec2 values);
void curve_finish(Curve *curve);

#endif
