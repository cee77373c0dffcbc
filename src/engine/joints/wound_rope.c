/* A rope that is wound on a spool at one end or both, and never runs out. */
#include "world.h"

#include <base/tangent.h>

/* Without a spool, an end is its anchor. With one, the anchor is the centre of mass. */
static Tangent tangent_of(const Joint *joint, const JointPose *pose) {
    return tangent_between(pose->apart, joint->def.spool_a, joint->def.spool_b);
}

/* How far the straight part has turned since the joint was made. */
static double swing_of(const Joint *joint, Vec2 direction) {
    Vec2 known = joint->winding.direction;
    return joint->winding.swing +
           arctangent(vec_cross(known, direction), vec_dot(known, direction));
}

/* The straight part, less all that the spools have paid out. */
static Measure measure_needed(const Joint *joint, const JointPose *pose) {
    const double radii[SIDES] = {joint->def.spool_a, joint->def.spool_b};
    Tangent tangent = tangent_of(joint, pose);
    double swing = swing_of(joint, tangent.direction);
    Measure needed = measure_offset(pose, tangent.direction);
    needed.value = tangent.length;
    for (int side = 0; side < SIDES; side++) {
        needed.value -= radii[side] * (pose->turns[side] - swing);
        needed.on[side].angular -= radii[side];
    }
    return needed;
}

/* An end that is wound right in is stopped just short, where the rope still has a direction. */
static void list_rules(const Situation *at, Rules *rules) {
    static const double CLOSEST = 1.001;
    const mp_joint_def *def = &at->joint->def;
    keep_positive(rules, measure_below(measure_needed(at->joint, at->pose), def->length));
    give_role(rules, ROLE_LENGTH);
    stop_at_zero(rules, measure_minus(measure_distance(at->pose),
                                      CLOSEST * fabs(def->spool_a + def->spool_b)));
}

static void remember(const mp_world *world, Joint *joint) {
    JointPose pose = joint_pose(world, joint);
    Vec2 direction = tangent_of(joint, &pose).direction;
    joint->winding = (Winding){direction, swing_of(joint, direction)};
}

static void describe(const Situation *at, mp_joint_state *state) {
    Tangent tangent = tangent_of(at->joint, at->pose);
    state->anchor_a = vec_add(state->anchor_a, tangent.arms[SIDE_A]);
    state->anchor_b = vec_add(state->anchor_b, tangent.arms[SIDE_B]);
    state->angle = arctangent(tangent.direction.x, -tangent.direction.y);
}

static Measure wound_length(const mp_joint_def *def, const JointPose *pose) {
    return (Measure){.value = tangent_between(pose->apart, def->spool_a, def->spool_b).length};
}

const JointType WOUND_ROPE = {.length = wound_length,
                              .list_rules_at = list_rules,
                              .remember = remember,
                              .describe = describe,
                              .is_strand = true,
                              .is_limit = true};
