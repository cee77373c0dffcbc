#include "overlap.h"

#include <base/trig.h>

#include <stdlib.h>

/* A convex core, grown by a radius. */
typedef struct Solid {
    Vec2 points[MP_MAX_POLYGON_VERTICES];
    int count;
    double radius, reach; /* the reach is from its first point */
} Solid;

static Vec2 place(Pose pose, Vec2 local) {
    return vec_add(pose.position, vec_rotate(rotation_from_angle(pose.angle), local));
}

static Solid solid_of(const CastShape *shape, Pose pose) {
    Solid solid = {.count = shape->point_count, .radius = shape->radius};
    for (int i = 0; i < solid.count; i++) {
        solid.points[i] = place(pose, shape->points[i]);
        solid.reach = max_of(solid.reach,
                             vec_length(vec_sub(solid.points[i], solid.points[0])) + solid.radius);
    }
    return solid;
}

static double extent(const Solid *solid, Vec2 direction) {
    double most = -INFINITY;
    for (int i = 0; i < solid->count; i++) {
        most = max_of(most, vec_dot(solid->points[i], direction));
    }
    return most + solid->radius;
}

static double depth_along(const Solid *a, const Solid *b, Vec2 line) {
    Vec2 direction = vec_unit_or(line, (Vec2){1, 0});
    return extent(a, direction) + extent(b, vec_negate(direction));
}

/* The shortest move that parts two solids is square to a face, or from a corner to a corner. This
 * tries the faces of the first. */
static double least_depth(const Solid *a, const Solid *b) {
    double least = INFINITY;
    for (int i = 0; i < a->count; i++) {
        Vec2 inward = vec_left(vec_sub(a->points[(i + 1) % a->count], a->points[i]));
        least = min_of(least, depth_along(a, b, vec_negate(inward)));
        for (int k = 0; k < b->count; k++) {
            least = min_of(least, depth_along(a, b, vec_sub(b->points[k], a->points[i])));
        }
    }
    return least;
}

static double depth_under(const CastShape *ground, Pose pose, const Solid *solid) {
    double deepest = 0;
    for (int i = 1; i < ground->point_count; i++) {
        Vec2 from = place(pose, ground->points[i - 1]);
        Vec2 to = place(pose, ground->points[i]);
        for (const Vec2 *point = solid->points; point < solid->points + solid->count; point++) {
            if (point->x >= from.x && point->x < to.x) {
                Vec2 along = vec_unit_or(vec_sub(to, from), (Vec2){1, 0});
                deepest = max_of(deepest, solid->radius - vec_cross(along, vec_sub(*point, from)));
            }
        }
    }
    return deepest;
}

double deepest_overlap(const Stage *stage, const Engine *engine, void *simulation) {
    const CastBody *bodies = stage->cast->bodies;
    Solid *solids = allocate(stage->cast->body_count, sizeof *solids);
    int count = 0;
    for (int i = 0; i < stage->cast->body_count; i++) {
        if (bodies[i].type == MP_BODY_DYNAMIC) {
            solids[count++] = solid_of(bodies[i].shapes, engine->pose(simulation, i));
        }
    }
    double deepest = 0;
    for (const Solid *a = solids; a < solids + count; a++) {
        for (const Solid *b = solids; b < a; b++) {
            if (vec_length(vec_sub(a->points[0], b->points[0])) < a->reach + b->reach) {
                deepest = max_of(deepest, min_of(least_depth(a, b), least_depth(b, a)));
            }
        }
    }
    for (int i = 0; i < stage->cast->body_count; i++) {
        for (int k = 0; bodies[i].shapes->kind == MP_SHAPE_POLYLINE && k < count; k++) {
            deepest = max_of(
                deepest, depth_under(bodies[i].shapes, engine->pose(simulation, i), &solids[k]));
        }
    }
    free(solids);
    return deepest;
}
