/* B turns `ratio` times for each turn of A. */
#include "joints/rules.h"

void gear_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    Measure slip = {pose->turns[SIDE_B] - def->ratio * pose->turns[SIDE_A],
                    {{.angular = -def->ratio}, {.angular = 1}}};
    hold_at_zero(rules, slip);
}
