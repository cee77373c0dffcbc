/* A pin in a slot: B's anchor moves along A's axis, and B turns freely. */
#include "joints/rules.h"

void slot_rules(const mp_joint_def *def, const JointPose *pose, Rules *rules) {
    hold_at_zero(rules, measure_slide(pose, vec_left(pose->axis)));
    add_travel(rules, def, measure_slide(pose, pose->axis));
}
