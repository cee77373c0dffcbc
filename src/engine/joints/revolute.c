/* A hinge. */
#include "joints/rules.h"

void revolute_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    Measure angle = measure_angle(def, pose);
    hold_anchors_together(rules, pose);
    add_limits(rules, def, angle);
    add_spring(rules, def, measure_minus(angle, def->rest));
    add_friction(rules, angle, def->friction_torque);
    add_motor(rules, def, angle);
}
