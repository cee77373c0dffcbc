#include "curves.h"

#include "annotations/trace.h"

#define CURVE_WIDTH 2.0
#define CURVE_TOLERANCE 0.2
#define DOT_RADIUS 4.5
#define DOT_RIM 1.5

/* For the second curve of one colour, and those after it. */
static const char *const DASHES[] = {"6 4", "2 3", "9 3 2 3", "14 4"};
#define DASH_COUNT ((int)COUNT_OF(DASHES))

static bool is_worn_by_a_body(const Figure *figure, Quantities ys, Paint hue) {
    for (int i = 0; i < ys.count; i++) {
        int body = quantity_body(&ys.items[i]);
        if (body != SCENE_NONE && paint_equals(figure->coats[body].hue, hue)) {
            return true;
        }
    }
    return false;
}

CurveLook curve_look(const Figure *figure, Quantities ys, int index) {
    Paint spare[HUE_COUNT + 1] = {figure->palette.ink};
    int spare_count = 0;
    for (int hue = 0; hue < HUE_COUNT; hue++) {
        if (!is_worn_by_a_body(figure, ys, figure->palette.hues[hue])) {
            spare[spare_count++] = figure->palette.hues[hue];
        }
    }
    spare_count += spare_count == 0;

    int body = quantity_body(&ys.items[index]);
    int alike = 0;
    for (int i = 0; i < index; i++) {
        int other = quantity_body(&ys.items[i]);
        alike += body == SCENE_NONE || other == SCENE_NONE
                     ? body == other
                     : paint_equals(figure->coats[body].hue, figure->coats[other].hue);
    }
    Paint paint = body == SCENE_NONE ? spare[alike % spare_count] : figure->coats[body].hue;
    return (CurveLook){paint, body == SCENE_NONE ? alike / spare_count : alike};
}

void curve_dash(Node *path, int repeats) {
    if (repeats > 0) {
        node_set(path, "stroke-dasharray", DASHES[(repeats - 1) % DASH_COUNT]);
    }
}

Curve curve_create(const Figure *figure, Node *parent, const SceneQuantity *x,
                   const SceneQuantity *y, CurveLook look) {
    Curve curve = {.line = node_add(parent, "path"),
                   .tolerance = max_of(figure->tolerance, CURVE_TOLERANCE),
                   .x_wraps = quantity_wraps(figure->scene, x),
                   .y_wraps = quantity_wraps(figure->scene, y),
                   .last = {NAN, NAN},
                   .outline = {.arena = figure->arena}};
    curve_dash(curve.line, look.repeats);
    node_stroke(curve.line, look.paint, CURVE_WIDTH);
    return curve;
}

void curve_add_dot(Curve *curve, const Figure *figure, Node *parent) {
    curve->dot = node_add(parent, "circle");
    NODE_SET(curve->dot, "r", "$", DOT_RADIUS);
    node_fill(curve->dot, curve->line->stroke);
    node_stroke(curve->dot, figure->palette.paper, DOT_RIM);
    node_timeline(curve->dot);
    curve->dot_position = figure_drive(figure, curve->dot, DRIVE_TRANSLATE, curve->tolerance);
}

static void draw_to(Curve *curve, Vec2 point) {
    Arena *arena = curve->outline.arena;
    if (curve->stroke_length == 0) {
        track_init(&curve->stroke, arena, 2, curve->tolerance);
    }
    if (!arena->exhausted) {
        track_add(&curve->stroke, curve->stroke_length++, (const double[]){point.x, point.y});
    }
}

static void lift_pen(Curve *curve) {
    if (curve->stroke_length > 0) {
        trace_write(&curve->outline, &curve->stroke);
    }
    curve->stroke_length = 0;
}

static bool has_wrapped(const Curve *curve, Vec2 values) {
    return (curve->x_wraps && fabs(values.x - curve->last.x) > WHOLE_TURN / 2) ||
           (curve->y_wraps && fabs(values.y - curve->last.y) > WHOLE_TURN / 2);
}

/* Draws the part of a step that lies in the area, when an end of it does not. */
static void draw_clipped(Curve *curve, Box area, Vec2 from, Vec2 to) {
    Interval shares = shares_within(area, from, to);
    if (shares.low < shares.high) {
        draw_to(curve, box_nearest_point(area, vec_lerp(from, to, shares.low)));
        draw_to(curve, box_nearest_point(area, vec_lerp(from, to, shares.high)));
    }
}

void curve_add_frame(Curve *curve, const Axes *axes, int frame, Vec2 values) {
    Vec2 before = axes_locate(axes, curve->last.x, curve->last.y);
    Vec2 point = axes_locate(axes, values.x, values.y);
    bool is_inside = axes_hold(axes, point);
    if (!vec_is_finite(before) || !vec_is_finite(point) || has_wrapped(curve, values)) {
        lift_pen(curve);
    } else if (!is_inside || !axes_hold(axes, before)) {
        draw_clipped(curve, axes->area, before, point);
    }
    if (is_inside) {
        draw_to(curve, point);
        drive_add_point(curve->dot_position, frame, point);
        timeline_mark(curve->dot ? curve->dot->timeline : NULL, frame, SHOWN);
    } else {
        lift_pen(curve);
    }
    curve->last = values;
}

void curve_finish(Curve *curve) {
    lift_pen(curve);
    node_set(curve->line, "d", text_string(&curve->outline));
}
