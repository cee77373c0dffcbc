/* A coil spring, by Hooke's law, with a damper beside it. */
#include "joints/rules.h"

void spring_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    Measure stretch = measure_minus(measure_distance(pose), def->length);
    if (def->frequency > 0 && def->stiffness == 0) { /* a rod, which the frequency then softens */
        hold_at_zero(rules, stretch);
        give_role(rules, ROLE_LENGTH);
    }
    add_spring(rules, def, stretch);
}
