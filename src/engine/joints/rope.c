/* A rope with no mass, which pulls but cannot push. */
#include "joints/rules.h"

void rope_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    keep_positive(rules, measure_below(measure_distance(pose), def->length));
    give_role(rules, ROLE_LENGTH);
}
