/* Bounds how far B turns against A, and nothing else. */
#include "joints/rules.h"

void angle_limit_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    add_limits(rules, def, measure_angle(def, pose));
}
