/* A rope from A, over two fixed points, to B. */
#include "joints/rules.h"

Measure pulley_length(const mp_joint_def *def, const JointPose *pose) {
    const Vec2 overs[SIDES] = {def->over_a, def->over_b};
    const double shares[SIDES] = {1, def->ratio};
    Measure length = {0};
    for (int side = 0; side < SIDES; side++) {
        Vec2 strand = vec_add(vec_sub(pose->centers[side], overs[side]), pose->arms[side]);
        Vec2 direction = vec_unit_or(strand, (Vec2){0, -1});
        length.value += shares[side] * vec_dot(strand, direction);
        length.on[side] = twist_at(pose->arms[side], vec_scale(direction, shares[side]));
    }
    return length;
}

void pulley_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    keep_positive(rules, measure_below(pulley_length(def, pose), def->length));
}
