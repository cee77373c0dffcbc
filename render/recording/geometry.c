#include "geometry.h"

#include <base/trig.h>

static const Placement WORLD = {.rotation = {1, 0}};

Placement placement_as_written(const Description *scene, const Cast *cast, int body) {
    if (body == SCENE_NONE) {
        return WORLD;
    }
    Placement origin = {scene->bodies[body].position,
                        rotation_from_angle(scene->bodies[body].angle)};
    return (Placement){placement_apply(origin, cast->bodies[body].local_center), origin.rotation};
}

Placement placement_in_frame(const Frame *frame, int body) {
    if (body == SCENE_NONE) {
        return WORLD;
    }
    const FrameBody *state = &frame->bodies[body];
    return (Placement){state->position, rotation_from_angle(state->angle)};
}

double body_reach(const CastBody *body) {
    double reach = 0;
    for (int i = 0; i < body->shape_count; i++) {
        Polyarc core = shape_polyarc(&body->shapes[i]);
        reach = max_of(reach, polyarc_reach(&core) + body->shapes[i].radius);
    }
    return reach;
}

/* Polygons run counter-clockwise, so this is positive on the inner side of an edge. */
static double depth_behind_edge(const CastShape *polygon, int edge, Vec2 point) {
    Vec2 start = polygon->points[edge];
    Vec2 end = polygon->points[(edge + 1) % polygon->point_count];
    return vec_cross(vec_unit_or(vec_sub(end, start), (Vec2){1, 0}), vec_sub(point, start));
}

static Box shape_box(const CastShape *shape, Placement placement) {
    Polyarc core = shape_polyarc(shape);
    return box_grown(box_moved(polyarc_box(&core, placement.rotation), placement.position),
                     shape->radius);
}

Box body_box(const CastBody *body, Placement placement) {
    Box box = EMPTY_BOX;
    for (int i = 0; i < body->shape_count; i++) {
        box = box_union(box, shape_box(&body->shapes[i], placement));
    }
    return box;
}

static double shape_depth_at(const CastShape *shape, Vec2 point) {
    const Vec2 *points = shape->points;
    if (shape->kind == MP_SHAPE_POLYGON) {
        double depth = INFINITY;
        for (int edge = 0; edge < shape->point_count; edge++) {
            depth = min_of(depth, depth_behind_edge(shape, edge, point));
        }
        return depth;
    }
    double distance = vec_length(vec_sub(point, points[0]));
    Polyarc core = shape_polyarc(shape);
    for (int k = 0; k < polyarc_count(&core); k++) {
        Arc arc = polyarc_arc(&core, k);
        distance = min_of(distance, vec_length(vec_sub(point, arc_nearest(&arc, point))));
    }
    return shape->radius - distance;
}

double body_depth_at(const CastBody *body, Placement placement, Vec2 point) {
    Vec2 local = placement_undo(placement, point);
    double depth = -INFINITY;
    for (int i = 0; i < body->shape_count; i++) {
        depth = max_of(depth, shape_depth_at(&body->shapes[i], local));
    }
    return depth;
}
