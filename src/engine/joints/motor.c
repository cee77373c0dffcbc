/* Turns B against A, and holds nothing else. */
#include "joints/rules.h"

void motor_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    add_motor(rules, def, measure_angle(def, pose));
}
