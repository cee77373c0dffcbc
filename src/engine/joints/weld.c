/* Makes two bodies move as one. */
#include "joints/rules.h"

void weld_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    hold_anchors_together(rules, pose);
    hold_at_zero(rules, measure_angle(def, pose));
}
