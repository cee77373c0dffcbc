/* Draws curves into the description, a shape for each unbroken one. */
#ifndef MOONPHYS_SCENE_PEN_H
#define MOONPHYS_SCENE_PEN_H

#include "bodies/bodies.h"
#include <base/polyarc.h>

enum {
    MAX_CURVE_SEGMENTS = 10000, /* of a path, or the points of a spline */
    MAX_CURVE_ARCS = 1000000    /* that one key's curves are made of */
};

/* Points are given before the placement. After a failure, which is in `fields`, it does nothing. */
typedef struct Pen {
    Fields *fields;
    Reading reading; /* of the key that is drawn, which pays for the work */
    Placement placement;
    SceneShape shape; /* the material and thickness */
    Vec2 start, place;
    Vec2 *ends; /* of the arcs since `start` */
    double *bulges;
    int count, total;
} Pen;

static inline bool pen_is_well(const Pen *pen) {
    return !pen->fields->failed && !pen->reading.entry->failed;
}

/* Ends the curve under way, which is closed if it has come back to its start. */
void pen_move(Pen *pen, Vec2 to);
void pen_arc(Pen *pen, Vec2 to, double bulge);

/* ---- fit.c ---- */
/* A place on a curve for each share of the way, from 0 to 1. */
typedef struct Tracer {
    Vec2 (*place)(const void *context, double share);
    const void *context;
    int least_parts; /* into which it is cut, so that no wave is missed */
    int work;        /* of a part, in characters' worth */
} Tracer;

/* Goes on from where the pen is, which must be the curve's first place. */
void pen_trace(Pen *pen, const Tracer *tracer);
void pen_cubic(Pen *pen, Vec2 first_control, Vec2 second_control, Vec2 to);

/* ---- graph.c ---- */
void draw_graph(Pen *pen);

/* ---- path.c ---- */
void draw_path(Pen *pen, Vec2 scale);

/* ---- lines.c ---- */
/* Adds the shapes of a polyline or a curve. */
void read_lines(Fields *fields, unsigned outlines, Placement placement, SceneShape shape);

#endif
