/* A slider: B moves along A's axis and does not turn. */
#include "joints/rules.h"

void prismatic_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    Measure travel = measure_slide(pose, pose->axis);
    hold_at_zero(rules, measure_slide(pose, vec_left(pose->axis)));
    hold_at_zero(rules, measure_angle(def, pose));
    add_travel(rules, def, travel);
    add_motor(rules, def, travel);
}
