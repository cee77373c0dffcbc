#include "quality.h"

#include "overlap.h"
#include <base/trig.h>

static const double MILLIMETRES = 1000;

static bool is_dynamic(const Stage *stage, int body) {
    return stage->cast->bodies[body].type == MP_BODY_DYNAMIC;
}

static Vec2 point_on(const Engine *engine, void *simulation, int body, Vec2 local) {
    if (body == SCENE_NONE) {
        return local;
    }
    Pose pose = engine->pose(simulation, body);
    return vec_add(pose.position, vec_rotate(rotation_from_angle(pose.angle), local));
}

static double widest_joint_gap(const Stage *stage, const Engine *engine, void *simulation) {
    double widest = 0;
    for (int i = 0; i < stage->cast->joint_count; i++) {
        const SceneJoint *joint = &stage->description->joints[i];
        const CastJoint *anchors = &stage->cast->joints[i];
        Vec2 a = point_on(engine, simulation, joint->body_a, anchors->local_anchor_a);
        Vec2 b = point_on(engine, simulation, joint->body_b, anchors->local_anchor_b);
        double length = joint->type == MP_JOINT_DISTANCE ? anchors->length : 0;
        widest = max_of(widest, fabs(vec_length(vec_sub(a, b)) - length));
    }
    return MILLIMETRES * widest;
}

static int find_drum(const Stage *stage) {
    for (int i = 0; i < stage->cast->body_count; i++) {
        if (stage->cast->bodies[i].type == MP_BODY_KINEMATIC) {
            return i;
        }
    }
    return SCENE_NONE;
}

/* Half the size of the rectangle through the middles of a drum's walls. */
static Vec2 drum_reach(const CastBody *drum) {
    Vec2 reach = {0, 0};
    for (const CastShape *wall = drum->shapes; wall < drum->shapes + drum->shape_count; wall++) {
        Vec2 middle = {0, 0};
        for (int i = 0; i < wall->point_count; i++) {
            middle = vec_advance(middle, wall->points[i], 1.0 / wall->point_count);
        }
        reach = (Vec2){max_of(reach.x, fabs(middle.x)), max_of(reach.y, fabs(middle.y))};
    }
    return reach;
}

static double escaped_bodies(const Stage *stage, const Engine *engine, void *simulation) {
    int drum = find_drum(stage);
    Vec2 reach = drum_reach(&stage->cast->bodies[drum]);
    Pose axes = engine->pose(simulation, drum);
    int escaped = 0;
    for (int i = 0; i < stage->cast->body_count; i++) {
        Vec2 offset = vec_sub(engine->pose(simulation, i).position, axes.position);
        Vec2 local = vec_unrotate(rotation_from_angle(axes.angle), offset);
        escaped += is_dynamic(stage, i) && !(fabs(local.x) < reach.x && fabs(local.y) < reach.y);
    }
    return escaped;
}

static double overlap_in_millimetres(const Stage *stage, const Engine *engine, void *simulation) {
    return MILLIMETRES * deepest_overlap(stage, engine, simulation);
}

/* For rows of equal boxes on a floor at y = 0, written from the bottom up. */
static double top_box_displacement(const Stage *stage, const Engine *engine, void *simulation) {
    int rows = 0;
    double top = -DBL_MAX;
    for (int i = 0; i < stage->cast->body_count; i++) {
        if (is_dynamic(stage, i) && stage->start[i].position.y > top) {
            top = stage->start[i].position.y;
            rows++;
        }
    }
    double farthest = 0;
    for (int i = 0; i < stage->cast->body_count; i++) {
        if (is_dynamic(stage, i) && stage->start[i].position.y == top) {
            double half_height = fabs(stage->cast->bodies[i].shapes->points->y);
            Vec2 place = {stage->start[i].position.x, (2 * rows - 1) * half_height};
            Vec2 miss = vec_sub(engine->pose(simulation, i).position, place);
            farthest = max_of(farthest, vec_length(miss));
        }
    }
    return MILLIMETRES * farthest;
}

static bool all_loose_bodies_are(const Stage *stage, mp_shape_kind kind) {
    for (int i = 0; i < stage->cast->body_count; i++) {
        const CastBody *body = &stage->cast->bodies[i];
        if (is_dynamic(stage, i) && (body->shape_count != 1 || body->shapes->kind != kind)) {
            return false;
        }
    }
    return true;
}

const Quality *quality_for(const Stage *stage) {
    static const Quality JOINTS = {"mm widest joint gap", true, widest_joint_gap};
    static const Quality DRUM = {"bodies escaped", false, escaped_bodies};
    static const Quality OVERLAP = {"mm deepest overlap", false, overlap_in_millimetres};
    static const Quality BOXES = {"mm top box out of place", false, top_box_displacement};
    if (!stage_suits_peers(stage)) {
        return NULL;
    }
    if (stage->cast->joint_count > 0) {
        return &JOINTS;
    }
    if (find_drum(stage) != SCENE_NONE) {
        return &DRUM;
    }
    return all_loose_bodies_are(stage, MP_SHAPE_POLYGON) ? &BOXES : &OVERLAP;
}
