/* Resists B's sliding and turning against A, as does a table seen from above. */
#include "joints/rules.h"

void friction_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    if (def->friction_force > 0) {
        drive(rules, measure_slide(pose, pose->axis), 0, def->friction_force);
        give_role(rules, ROLE_GRIP);
        drive(rules, measure_slide(pose, vec_left(pose->axis)), 0, def->friction_force);
        give_role(rules, ROLE_GRIP);
    }
    add_friction(rules, measure_angle(def, pose), def->friction_torque);
}
