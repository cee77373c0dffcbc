/* A rod with no mass. */
#include "joints/rules.h"

void distance_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    if (def->length > 0) {
        hold_at_zero(rules, measure_minus(measure_distance(pose), def->length));
        give_role(rules, ROLE_LENGTH);
    } else { /* a rod of no length has no direction: it is a pin */
        hold_anchors_together(rules, pose);
    }
}
