#include "gears.h"

#include "support/rounding.h"
#include <base/trig.h>

#define TOOTH_PITCH 10.0
#define TOOTH_DEPTH 5.0
#define DEEPEST_TOOTH_A_RADIUS 0.3
#define FEWEST_TEETH 6.0

/* How far a wheel's size may be from what the ratio asks, as a share of that. */
#define LEEWAY 0.2

typedef enum GearingKind { GEARING_UNSEEN, GEARING_TEETH, GEARING_BELT } GearingKind;

/* In the world, as the scene is written. */
typedef struct Gearing {
    GearingKind kind;
    Vec2 centers[2];
    double radii[2]; /* of each wheel; 0 for a rack, whose centre is where the pinion meets it */
    Vec2 along;      /* a rack */
} Gearing;

static bool is_near(double size, double wanted) {
    return fabs(size - wanted) <= LEEWAY * wanted;
}

static Vec2 axle_of(const Figure *figure, int joint) {
    Placement body = written_placement(figure, figure->scene->joints[joint].body_b);
    return placement_apply(body, figure->cast->joints[joint].local_anchor_b);
}

/* Pitch circles touch, one outside the other or within it. A wheel may be larger than its pitch
 * circle, as when it carries a pinion. */
static void judge_wheels(Gearing *gearing, double ratio, bool share_a_carrier) {
    double *radii = gearing->radii;
    double apart = vec_length(vec_sub(gearing->centers[1], gearing->centers[0]));
    double pitch[] = {apart * fabs(ratio / (ratio - 1)), apart / fabs(ratio - 1)};
    if (apart > 0 && radii[0] >= (1 - LEEWAY) * pitch[0] && radii[1] >= (1 - LEEWAY) * pitch[1]) {
        gearing->kind = GEARING_TEETH;
        radii[0] = min_of(radii[0], pitch[0]);
        radii[1] = min_of(radii[1], pitch[1]);
    } else if (share_a_carrier && apart > radii[0] + radii[1] &&
               is_near(radii[0], fabs(ratio) * radii[1])) {
        gearing->kind = GEARING_BELT;
    }
}

static void judge_rack(const Figure *figure, Gearing *gearing, int side, const SceneJoint *slider,
                       double radius) {
    Vec2 pinion = gearing->centers[1 - side];
    Vec2 across = vec_left(slider->axis);
    double beside = vec_dot(vec_sub(gearing->centers[side], pinion), across);
    gearing->centers[side] = vec_advance(pinion, across, beside < 0 ? -radius : radius);
    gearing->along = slider->axis;
    Placement rack = written_placement(figure, slider->body_b);
    double depth =
        body_depth_at(&figure->cast->bodies[slider->body_b], rack, gearing->centers[side]);
    if (depth > -LEEWAY * radius && gearing->radii[1 - side] >= (1 - LEEWAY) * radius) {
        gearing->kind = GEARING_TEETH;
        gearing->radii[side] = 0;
        gearing->radii[1 - side] = min_of(gearing->radii[1 - side], radius);
    }
}

static Gearing gearing_of(const Figure *figure, const SceneJoint *gear) {
    const SceneJoint *first = &figure->scene->joints[gear->joint_a];
    const SceneJoint *second = &figure->scene->joints[gear->joint_b];
    const BodySurvey *bodies = figure->survey->bodies;
    Gearing gearing = {.centers = {axle_of(figure, gear->joint_a), axle_of(figure, gear->joint_b)},
                       .radii = {bodies[first->body_b].reach, bodies[second->body_b].reach}};
    if (first->type == MP_JOINT_REVOLUTE && second->type == MP_JOINT_REVOLUTE) {
        judge_wheels(&gearing, gear->ratio, first->body_a == second->body_a);
    } else if (first->body_a == second->body_b || first->body_b == second->body_a) {
        gearing.kind = GEARING_UNSEEN; /* one carries the other, as a nut does its screw */
    } else if (first->type == MP_JOINT_REVOLUTE) {
        judge_rack(figure, &gearing, 1, second, fabs(gear->ratio));
    } else if (second->type == MP_JOINT_REVOLUTE) {
        judge_rack(figure, &gearing, 0, first, 1 / fabs(gear->ratio));
    }
    return gearing;
}

static void add_rack(const Figure *figure, const Gearing *gearing, int side, int body,
                     Paint paint) {
    Placement rack = written_placement(figure, body);
    Vec2 along = vec_unrotate(rack.rotation, gearing->along);
    Box extent = body_box(&figure->cast->bodies[body], (Placement){{0, 0}, {along.x, -along.y}});
    double depth = min_of(TOOTH_DEPTH / figure->drawing->scale, (extent.high.y - extent.low.y) / 2);
    double level = vec_cross(along, placement_undo(rack, gearing->centers[side]));
    Vec2 middle = vec_scale(vec_left(along),
                            clamp(level, extent.low.y + depth / 2, extent.high.y - depth / 2));
    Vec2 from = offset_to_stage(figure, vec_advance(middle, along, extent.low.x));
    Vec2 to = offset_to_stage(figure, vec_advance(middle, along, extent.high.x));
    Node *teeth = node_add_line(figure->drawing->actors[body].node, from, to);
    node_stroke(teeth, paint, to_pixels(figure, depth));
    NODE_SET(teeth, "stroke-dasharray", "$", TOOTH_PITCH / 2);
}

static void add_rim(const Figure *figure, const Gearing *gearing, int side, int body, Paint paint) {
    Placement wheel = written_placement(figure, body);
    double radius = to_pixels(figure, gearing->radii[side]);
    double depth = min_of(TOOTH_DEPTH, DEEPEST_TOOTH_A_RADIUS * radius);
    double count = max_of(nearest_whole(2 * PI * radius / TOOTH_PITCH), FEWEST_TEETH);
    Vec2 center = offset_to_stage(figure, placement_undo(wheel, gearing->centers[side]));
    Node *teeth = fitting_add_ring(figure->drawing->actors[body].node, center, radius - depth / 2,
                                   paint, depth);
    NODE_SET(teeth, "stroke-dasharray", "$", PI * (radius - depth / 2) / count);
}

static void draw_line(const Figure *figure, DrawnJoint *joint) {
    if (joint->from.body != SCENE_NONE) {
        joint->from.local = (Vec2){0, 0};
        joint->to.local = (Vec2){0, 0};
        Vec2 apart =
            vec_sub(end_as_written(figure, joint->to), end_as_written(figure, joint->from));
        pieces_add_connector(figure, joint, CONNECTOR_GUIDE, vec_length(apart));
    }
}

static End end_at(const Figure *figure, int body, Vec2 point) {
    return (End){body, placement_undo(written_placement(figure, body), point)};
}

/* A negative ratio crosses it. */
static void draw_belt(const Figure *figure, DrawnJoint *joint, const Gearing *gearing,
                      const SceneJoint *written) {
    int carrier = figure->scene->joints[written->joint_a].body_a;
    joint->from = end_at(figure, carrier, gearing->centers[0]);
    joint->to = end_at(figure, carrier, gearing->centers[1]);
    double apart = vec_length(vec_sub(joint->to.local, joint->from.local));
    Node *group = pieces_add_group(figure, joint, LAYER_BEHIND_BODIES);
    for (int hand = -1; hand <= 1; hand += 2) {
        Link *link = pieces_add_link(figure, joint, group, CONNECTOR_BAR, apart);
        link->spools[0] = hand * gearing->radii[0];
        link->spools[1] = hand * (written->ratio > 0 ? -gearing->radii[1] : gearing->radii[1]);
    }
}

void gear_draw(const Figure *figure, DrawnJoint *joint, double *toothed) {
    const SceneJoint *written = &figure->scene->joints[joint->index];
    Gearing gearing = written->joint_a == SCENE_NONE ? (Gearing){0} : gearing_of(figure, written);
    if (gearing.kind == GEARING_BELT) {
        draw_belt(figure, joint, &gearing, written);
    } else if (gearing.kind == GEARING_UNSEEN) {
        draw_line(figure, joint);
    }
    for (int side = 0; gearing.kind == GEARING_TEETH && side < 2; side++) {
        int body = figure->scene->joints[side == 0 ? written->joint_a : written->joint_b].body_b;
        double radius = to_pixels(figure, gearing.radii[side]) + 1;
        if (figure->drawing->actors[body].node && fabs(toothed[body] - radius) >= 1) {
            toothed[body] = radius;
            (gearing.radii[side] > 0 ? add_rim : add_rack)(figure, &gearing, side, body,
                                                           joint->paint);
        }
    }
}
