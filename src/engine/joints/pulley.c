/* A rope from A, over two fixed points, to B. */
#include "joints/rules.h"

/* The length from one anchor to its fixed point. */
static Measure measure_strand(const mp_joint_def *def, const JointPose *pose, int side) {
    Vec2 over = side == SIDE_A ? def->over_a : def->over_b;
    Vec2 strand = vec_add(vec_sub(pose->centers[side], over), pose->arms[side]);
    Vec2 direction = vec_unit_or(strand, (Vec2){0, -1});
    Measure length = {.value = vec_dot(strand, direction)};
    length.on[side] = twist_at(pose->arms[side], direction);
    return length;
}

static Measure join_strands(Measure a, Measure b, double ratio) {
    return (Measure){a.value + ratio * b.value, {a.on[SIDE_A], twist_scale(b.on[SIDE_B], ratio)}};
}

Measure pulley_length(const mp_joint_def *def, const JointPose *pose) {
    return join_strands(measure_strand(def, pose, SIDE_A), measure_strand(def, pose, SIDE_B),
                        def->ratio);
}

/* An anchor cannot pass over its wheel. It is stopped just short, where its strand still has a
 * direction. */
void pulley_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    static const double SHORTEST_STRAND = 2e-4; /* as a share of the whole */
    Measure a = measure_strand(def, pose, SIDE_A);
    Measure b = measure_strand(def, pose, SIDE_B);
    keep_positive(rules, measure_below(join_strands(a, b, def->ratio), def->length));
    give_role(rules, ROLE_LENGTH);
    stop_at_zero(rules, measure_minus(a, SHORTEST_STRAND * def->length));
    stop_at_zero(rules, measure_minus(b, SHORTEST_STRAND * def->length / def->ratio));
}
