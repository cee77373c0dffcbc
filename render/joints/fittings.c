#include "fittings.h"

#define RING_WIDTH_A_RADIUS 0.45

#define MOUNT_HALF_WIDTH 16.0
#define MOUNT_WIDTH 2.0
#define MOUNT_TICKS 5
#define MOUNT_TICK 6.0

#define STIPPLE_PITCH 14.0
#define STIPPLE_DOT 1.8
#define MOST_STIPPLE_ROWS 400

/* An anchor within this of a static body is on it. */
#define SUPPORT_REACH 3.0

/* Bodies times joints. Past this the search is too slow, and mounts would be clutter anyway. */
#define MOST_SUPPORT_CHECKS 1e6

Node *fitting_add_pin(const Figure *figure, Node *parent, PinKind kind, Vec2 at, double radius,
                      Paint paint) {
    Node *pin = kind == PIN_WELD ? node_add(parent, "path") : node_add_circle(parent, at, radius);
    if (kind == PIN_WELD) {
        NODE_SET(pin, "d", "M$ $h$v$h$z", at.x - radius, at.y - radius, 2 * radius, 2 * radius,
                 -2 * radius);
    }
    node_fill(pin, kind == PIN_HINGE ? figure->palette.paper : paint);
    node_stroke(pin, paint, RING_WIDTH_A_RADIUS * radius);
    return pin;
}

bool fitting_has_support(const Figure *figure, Vec2 point) {
    const Cast *cast = figure->cast;
    if ((double)cast->body_count * (double)cast->joint_count > MOST_SUPPORT_CHECKS) {
        return true;
    }
    for (int i = 0; i < cast->body_count; i++) {
        if (is_static(figure, i) && figure->scene->bodies[i].looks.visible) {
            double depth = body_depth_at(&cast->bodies[i], written_placement(figure, i), point);
            if (to_pixels(figure, depth) > -SUPPORT_REACH) {
                return true;
            }
        }
    }
    return false;
}

static Vec2 nearest_axis(Vec2 direction) {
    if (fabs(direction.x) > fabs(direction.y)) {
        return (Vec2){direction.x < 0 ? -1 : 1, 0};
    }
    return (Vec2){0, direction.y < 0 ? -1 : 1};
}

void fitting_add_mount(const Figure *figure, Node *parent, Vec2 at, Vec2 facing) {
    Vec2 normal = nearest_axis(facing);
    Vec2 along = vec_left(normal);
    Vec2 tick = vec_scale(vec_add(normal, along), -MOUNT_TICK);
    Text ticks = {.arena = figure->arena};
    for (int i = 1; i <= MOUNT_TICKS; i++) {
        Vec2 foot = vec_advance(at, along, MOUNT_HALF_WIDTH * (2.0 * i / MOUNT_TICKS - 1));
        text_add_pattern(&ticks, "M$ $l$ $", (const double[]){foot.x, foot.y, tick.x, tick.y}, 1);
    }
    Paint steel = palette_shade(&figure->palette, SHADE_STEEL);
    node_stroke(node_add_path(parent, &ticks), steel, 1);
    node_stroke(node_add_line(parent, vec_advance(at, along, -MOUNT_HALF_WIDTH),
                              vec_advance(at, along, MOUNT_HALF_WIDTH)),
                steel, MOUNT_WIDTH);
}

Node *fitting_add_ring(Node *parent, Vec2 at, double radius, Paint paint, double width) {
    Node *ring = node_add_circle(parent, at, radius);
    node_set(ring, "fill", "none");
    node_stroke(ring, paint, width);
    return ring;
}

void fitting_add_stipple(const Figure *figure, Node *parent, Box area, Paint paint) {
    Vec2 low = box_intersection(area, figure->ever_seen).low;
    Vec2 high = box_intersection(area, figure->ever_seen).high;
    double pitch = max_of(STIPPLE_PITCH, (high.y - low.y) / MOST_STIPPLE_ROWS);
    Text rows = {.arena = figure->arena};
    for (int row = 0; low.x < high.x && low.y + row * pitch <= high.y; row++) {
        TEXT_DRAW(&rows, "M$ $H$", low.x + (row % 2) * pitch / 2, low.y + row * pitch, high.x);
    }
    Node *dots = node_add_path(parent, &rows);
    node_stroke(dots, paint, STIPPLE_DOT);
    NODE_SET(dots, "stroke-dasharray", "0 $", pitch);
    node_set(dots, "stroke-linecap", "round");
}
